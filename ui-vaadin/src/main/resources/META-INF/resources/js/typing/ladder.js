/** The ladder for beginners: one lesson after another, on the keys that the player has earned. */

import { post } from "../api.js";
import { button, defineElement, el, say } from "../dom.js";
import { insist } from "../insist.js";
import { settingsButton } from "../settings/panel.js";
import { FingerGuide } from "./finger-guide.js";
import { GameSeries, replayLink } from "./game-series.js";
import { followLayout } from "./layout.js";
import { waysIn } from "./remarks.js";

/** @import { Layout } from "./layout.js" */
/** @import { Game } from "./live-game.js" */
/** @import { Result } from "./result.js" */

/** @typedef {{layout: string, rung: number, keys: string[], ahead: string[], wpm: number, accuracy: number}} Ladder */

class LadderPage {
  #host;
  #until;
  #series;
  #guide = new FingerGuide();
  #rungs = el("ol", { class: "rungs", "aria-label": "Keys" });
  #aim = el("p", { class: "ladder-aim" });
  /** @type {string | undefined} A lesson that has ended, and whose outcome the server has yet to tell. */
  #unsettled;

  /**
   * @param {HTMLElement} host
   * @param {AbortSignal} until
   */
  constructor(host, until) {
    this.#host = host;
    this.#until = until;
    /** @type {Layout} */
    let layout;
    this.#series = new GameSeries(until, () => this.#start(layout), this.#guide.element);
    const settings = settingsButton(() => this.#series.panel.focus());
    settings.className = "button";
    const heading = el("header", { class: "ladder-heading" }, el("h1", {}, "Ladder"), this.#rungs, settings, this.#aim);
    host.replaceChildren(heading, this.#series.panel.element);
    followLayout(host, until, (chosen) => {
      layout = chosen;
      this.#start(layout);
    });
  }

  /** @param {Layout} layout */
  #start(layout) {
    this.#series.start({
      followsLast: true,
      fetch: async () => {
        // So that this lesson has the key that the last one earned.
        if (this.#unsettled) {
          await this.#settle(this.#unsettled);
        }
        return post("/api/ladder/lessons", { layout: layout.name });
      },
      begin: (game) => this.#play(game, layout),
    });
  }

  /**
   * @param {Game & {ladder: Ladder}} game
   * @param {Layout} layout
   */
  #play(game, layout) {
    this.#unsettled = undefined;
    this.#show(game.ladder);
    this.#guide.draw(layout, game.ladder.keys);
    this.#series.play(game, {
      onMove: (round) => this.#guide.follow(round),
      onEnd: (result) => {
        this.#unsettled = game.id;
        result.offer(button("Next lesson", () => this.#start(layout), { class: "button primary" }));
      },
      onScored: async (result) => {
        result.offer(replayLink(game.id));
        const outcome = await insist(() => this.#settle(game.id), { until: this.#until });
        if (outcome.ok && result.element.isConnected) {
          this.#unsettled = undefined;
          this.#conclude(result, game.ladder, outcome.body);
        }
      },
    });
  }

  /** @param {string} game */
  #settle(game) {
    return post("/api/ladder/outcomes", { game });
  }

  /**
   * @param {Result} result
   * @param {Ladder} before
   * @param {{passed: boolean, ladder: Ladder}} outcome
   */
  #conclude(result, before, { passed, ladder }) {
    this.#show(ladder);
    if (passed) {
      const [earned] = before.ahead;
      result.remark("best", earned ? `New key: ${nameOf(earned)}` : "Passed, with every key");
    } else {
      result.remark("aside", `Not yet: a lesson needs ${targetsOf(ladder)}. Go for accuracy first.`);
    }
    if (this.#host.hasAttribute("data-guest")) {
      result.element.append(el("p", { class: "invitation" }, ...waysIn(), " to keep your keys after this visit."));
    }
  }

  /** @param {Ladder} ladder */
  #show(ladder) {
    const { layout, rung, keys, ahead } = ladder;
    this.#rungs.replaceChildren(
      ...keys.map((key) => el("li", { class: rung > 0 && key === keys.at(-1) ? "newest" : "earned" }, nameOf(key))),
      ...ahead.map((key) => el("li", { class: "ahead", "aria-label": `${nameOf(key)}, not yet` }, nameOf(key))),
    );
    const aim =
      ahead.length > 0
        ? `Reach ${targetsOf(ladder)} to add ${nameOf(ahead[0])}.`
        : "You have every key. Go on here, or type with everyone on the first page.";
    say(this.#aim, `${aim} Keyboard: ${layout.toUpperCase()}.`);
  }
}

/** @param {Ladder} ladder */
function targetsOf({ wpm, accuracy }) {
  return `${wpm} WPM and ${accuracy}% accuracy`;
}

/** @param {string} key */
function nameOf(key) {
  return key === "shift" ? "Shift" : key;
}

defineElement("typing-ladder", (host, until) => new LadderPage(host, until));
