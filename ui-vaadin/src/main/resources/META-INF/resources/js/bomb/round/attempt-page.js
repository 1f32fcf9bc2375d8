/**
 * `<bomb-attempt>`: a player's game in a bomb round, from the countdown to its end. It waits for `data-game`, so that a
 * phone can open its keyboard in the lobby, and fires `game-ended`.
 */

import { get } from "../../api.js";
import { counted } from "../../contests/contest.js";
import { defineElement, el, say, stopwatch } from "../../dom.js";
import { insist } from "../../insist.js";
import { KeyField } from "../../keys/field.js";
import { holdFocus, keepInSight } from "../../keys/focus.js";
import { unknownRules } from "../../rules-version.js";
import { KeyboardPrompt } from "../../typing/keyboard-prompt.js";
import { NEWEST_RULES } from "../rules.js";
import { Screen } from "../screen.js";
import { Attempt } from "./attempt.js";
import { Rivals } from "./rivals.js";

/** @import { City } from "./cities.js" */

/** The blast stays in sight this long, and the keys that were on their way to the code go nowhere. */
const BLAST_MILLIS = 1200;

/** Long enough for another tab's last keys to be stored. */
const OTHER_TAB_MILLIS = 1000;

const OFFLINE = "The server cannot be reached. Play on: your keys count if it is back within about 15 seconds.";

/** @param {string} path the contest's, in the API */
export function attemptElement(path) {
  const element = document.createElement("bomb-attempt");
  element.dataset.path = path;
  return element;
}

class AttemptPage {
  #host;
  #until;
  #screen;
  #field;
  #stage;
  #rivals;
  #prompt;
  #count = el("div", { class: "bomb-count", role: "timer" });
  #warning = el("p", { class: "bomb-warning", role: "status" });
  #verdict = el("p", { class: "bomb-verdict", role: "status" });
  #id = "";

  /** @type {Attempt | undefined} */
  #attempt;

  /** When the signal is due, on the axis of `performance.now()`. */
  #signal = 0;
  #landed = false;
  #ended = false;

  /**
   * @param {HTMLElement} host
   * @param {Screen} screen
   * @param {AbortSignal} until
   */
  constructor(host, screen, until) {
    this.#host = host;
    this.#screen = screen;
    this.#until = until;
    this.#field = new KeyField(
      {
        label: "Type the bomb's code",
        aim: () => this.#attempt?.aim,
        onKey: (key, at) => this.#ended || this.#attempt?.press(key, at),
        wakesWith: () => true,
      },
      until,
    );
    this.#prompt = new KeyboardPrompt(this.#field.element);
    this.#rivals = new Rivals(host.dataset.path ?? "", (own, live) => this.#hear(own, live), until);
    screen.element.append(this.#count, this.#field.composition, this.#field.element, this.#prompt.element);
    this.#stage = el("div", { class: "bomb-stage" }, screen.figures, screen.element, screen.caption);
    keepInSight(host, "end", this.#field.element, until);
    holdFocus(() => this.#id !== "" && !this.#ended, until);
    document.addEventListener("visibilitychange", () => document.hidden || this.#load(), { signal: until });
    until.addEventListener("abort", () => this.#attempt?.stop());
  }

  mount() {
    this.#host.replaceChildren(this.#verdict, this.#rivals.element, this.#stage, this.#warning);
    this.#prompt.ask();
    new MutationObserver(() => this.#begin()).observe(this.#host, { attributeFilter: ["data-game"] });
    this.#begin();
  }

  #begin() {
    if (!this.#id && this.#host.dataset.game) {
      this.#id = this.#host.dataset.game;
      this.#load();
      this.#draw();
    }
  }

  /** Asks the server how the game stands: at first, at the signal, after a sleep, and if it may be in another tab. */
  async #load() {
    if (!this.#id || this.#ended) {
      return;
    }
    const { ok, body: game } = await insist(() => get(`/api/games/${this.#id}`), { until: this.#until });
    if (this.#until.aborted || this.#ended) {
      return;
    }
    const trouble = ok ? unknownRules(NEWEST_RULES, game.record?.rules) : game.detail;
    if (trouble || game.status !== "running") {
      this.#end(trouble);
    } else if (game.record) {
      this.#play(game);
    } else if (game.codesIn !== undefined) {
      this.#signal = performance.now() + game.codesIn;
      this.#field.focus();
      setTimeout(() => this.#attempt || this.#load(), game.codesIn);
    }
  }

  /** @param {any} game a running one, after its signal */
  #play(game) {
    const known = this.#attempt;
    if (known && (known.claimed || game.next <= known.keyCount)) {
      known.catchUp(game.clock);
      if (this.#landed) {
        known.report();
      }
      return;
    }
    known?.stop();
    this.#landed = false;
    this.#field.clear();
    this.#attempt = new Attempt(this.#id, game, {
      onReceipt: ({ status }) => status === "running" || this.#end(""),
      onRefusal: (detail) => this.#end(detail),
      onConnection: (connected) => say(this.#warning, connected ? "" : OFFLINE),
    });
    this.#field.focus();
    this.#rivals.follow();
  }

  #draw() {
    if (this.#ended || this.#until.aborted) {
      return;
    }
    const moment = this.#attempt?.look();
    const seconds = Math.ceil((this.#signal - performance.now()) / 1000);
    say(this.#count, !moment && seconds > 0 ? String(seconds) : "");
    this.#screen.draw(moment);
    if (moment?.over && !this.#landed) {
      this.#landed = true;
      if (this.#attempt?.claimed) {
        this.#attempt.report();
      } else {
        setTimeout(() => this.#load(), OTHER_TAB_MILLIS);
      }
    }
    requestAnimationFrame(() => this.#draw());
  }

  /** @param {string} trouble why the game cannot go on here, if it has not ended */
  #end(trouble) {
    if (this.#ended) {
      return;
    }
    this.#ended = true;
    this.#attempt?.stop();
    say(this.#warning, trouble);
    const leave = () => {
      this.#stage.remove();
      this.#rivals.follow();
      this.#host.dispatchEvent(new Event("game-ended", { bubbles: true }));
    };
    setTimeout(() => this.#until.aborted || leave(), this.#landed ? BLAST_MILLIS : 0);
  }

  /**
   * @param {City | undefined} own
   * @param {boolean} live
   */
  #hear(own, live) {
    this.#host.toggleAttribute("data-live", live);
    if (own && (own.outcome !== "running" || !own.standing)) {
      this.#end("");
    }
    say(this.#verdict, own && !this.#stage.isConnected ? verdictOn(own) : "");
  }
}

/** @param {City} city */
function verdictOn({ standing, outcome, millis, score, defused }) {
  if (outcome === "abandoned") {
    return "Your game was given up, and has no place.";
  }
  if (standing && outcome === "running") {
    return "";
  }
  const fate = standing ? "Your city still stood when the round ended." : `Your city fell after ${stopwatch(millis)}.`;
  const review =
    outcome === "pending" ? " An automatic check flagged the game, so a teacher or an organiser will review it." : "";
  return `${fate} You defused ${counted(defused, "bomb")}, for a score of ${score}.${review}`;
}

defineElement("bomb-attempt", async (host, until) => {
  const screen = await Screen.loadFor(host);
  if (screen && !until.aborted) {
    new AttemptPage(host, screen, until).mount();
  }
});
