/** The ladder for beginners: one lesson after another, on the keys that the player has earned. */

import { post } from "../api.js";
import { button, defineElement, el, say } from "../dom.js";
import { isPassing } from "../keys/queue.js";
import { settingsButton } from "../settings/panel.js";
import { FingerGuide } from "./finger-guide.js";
import { GamePanel } from "./game-panel.js";
import { followLayout } from "./layout.js";
import { SHELF_LIFE_MILLIS } from "./prefetcher.js";
import { waysIn } from "./remarks.js";
import { abandon, noteBegun, noteEnded, settleLeftovers } from "./unfinished.js";

/** @import { Layout } from "./layout.js" */
/** @import { Game } from "./live-game.js" */
/** @import { Result } from "./result.js" */

/** @typedef {{layout: string, rung: number, keys: string[], ahead: string[], wpm: number, accuracy: number}} Ladder */

const RETRY_MILLIS = 2000;
const FRESHNESS_CHECK_MILLIS = 5000;

class LadderPage {
  #host;
  #until;
  #panel;
  #guide = new FingerGuide();
  #rungs = el("ol", { class: "rungs", "aria-label": "Keys" });
  #aim = el("p", { class: "ladder-aim" });
  /** Stands for the lesson that was asked for last. */
  #turn = {};
  /** @type {{id: string, orderedAt: number, ended?: boolean} | undefined} */
  #lesson;

  /**
   * @param {HTMLElement} host
   * @param {AbortSignal} until
   */
  constructor(host, until) {
    this.#host = host;
    this.#until = until;
    /** @type {Layout} */
    let layout;
    const next = () => this.#start(layout, next);
    const restart = button("Restart", next, { class: "button restart", "data-repeatable": "" });
    this.#panel = new GamePanel(until, this.#guide.element, restart);
    const settings = settingsButton(() => this.#panel.focus());
    settings.className = "button";
    const heading = el("header", { class: "ladder-heading" }, el("h1", {}, "Ladder"), this.#rungs, settings, this.#aim);
    host.replaceChildren(heading, this.#panel.element);
    const freshness = setInterval(() => this.#isStale && next(), FRESHNESS_CHECK_MILLIS);
    until.addEventListener("abort", () => {
      clearInterval(freshness);
      this.#leave();
    });
    settleLeftovers();
    followLayout(host, until, (chosen) => {
      layout = chosen;
      next();
    });
    // Vaadin moves the focus once more after it has attached a view.
    requestAnimationFrame(() => this.#panel.focus());
  }

  get #isStale() {
    return this.#lesson && this.#panel.untouched && Date.now() - this.#lesson.orderedAt > SHELF_LIFE_MILLIS;
  }

  /**
   * @param {Layout} layout
   * @param {() => void} next starts another lesson
   */
  async #start(layout, next) {
    const turn = {};
    this.#turn = turn;
    const isStillWanted = () => turn === this.#turn && !this.#until.aborted;
    await this.#leave();
    const reply = await post("/api/ladder/lessons", { layout: layout.name });
    if (!isStillWanted()) {
      return;
    }
    if (reply.ok) {
      this.#show(reply.body.ladder);
      this.#guide.draw(layout, reply.body.ladder.keys);
      this.#play(reply.body, next);
    } else if (isPassing(reply)) {
      this.#panel.notify(`${reply.body.detail} Trying again…`, true);
      setTimeout(() => isStillWanted() && next(), RETRY_MILLIS);
    } else {
      this.#panel.showOver(reply.body.detail);
    }
  }

  /** A lesson that has ended is settled first, so that the next has the key that it earned. */
  async #leave() {
    const lesson = this.#lesson;
    this.#lesson = undefined;
    const sent = this.#panel.clear();
    if (lesson?.ended) {
      this.#panel.notify("Saving your last lesson…");
      await sent;
      await post("/api/ladder/outcomes", { game: lesson.id });
    }
    sent.then(() => lesson && abandon(lesson.id));
  }

  /**
   * @param {Game & {ladder: Ladder}} game
   * @param {() => void} next
   */
  #play(game, next) {
    const lesson = { id: game.id, orderedAt: Date.now(), ended: false };
    this.#lesson = lesson;
    this.#panel.play(game, {
      onStart: () => noteBegun(game.id),
      onMove: (round) => this.#guide.follow(round),
      onEnd: (result) => {
        lesson.ended = true;
        result.offer(button("Next lesson", next, { class: "button primary" }));
      },
      onScored: async (result) => {
        noteEnded(game.id);
        result.offer(el("a", { class: "button", href: `/games/${game.id}`, "router-ignore": "" }, "Replay"));
        const outcome = await post("/api/ladder/outcomes", { game: game.id });
        if (outcome.ok && this.#lesson === lesson) {
          lesson.ended = false;
          this.#conclude(result, game.ladder, outcome.body);
        }
      },
    });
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
