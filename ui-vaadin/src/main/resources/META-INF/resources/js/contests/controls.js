/** An organiser's buttons: start a round, end it, close the contest, decide on a late result. */

import { post } from "../api.js";
import { button, el, say } from "../dom.js";
import { isInRound, missingNames } from "./contest.js";
import { LateResults } from "./late-results.js";

/** @import { Contest } from "./contest.js" */

export class Controls {
  #path;
  #changed;
  /** @type {Contest | undefined} */
  #contest;
  #problem = el("span", { class: "problem", role: "alert" });
  #start = button("", () => this.ask("start"), { class: "button primary", hidden: "" });
  #stop = this.#guarded("End the round", "End this round now?", ({ round }) => `stop?round=${round}`);
  #close = this.#guarded("Close the contest", "Close this contest for good?", () => "close");
  #review = el("a", { class: "button primary", href: "/admin/fair-play", "router-ignore": "", hidden: "" }, "Review");
  element = el("div", { class: "row controls" }, this.#start, this.#stop, this.#review, this.#close, this.#problem);
  lateResults = new LateResults((game, decision) => this.ask(`late/${game}`, decision));

  /**
   * @param {string} path the contest's, in the API
   * @param {() => void} changed
   */
  constructor(path, changed) {
    this.#path = path;
    this.#changed = changed;
  }

  /** @param {Contest} contest */
  show(contest) {
    this.#contest = contest;
    say(this.#start, contest.rounds > 1 ? `Start round ${contest.round + 1}` : "Start the race");
    this.#start.hidden = contest.phase !== "lobby";
    this.#start.disabled = contest.players === 0;
    this.#stop.hidden = contest.phase !== "racing";
    this.#review.hidden = contest.pendingReviews === 0 || isInRound(contest);
    this.#close.hidden = isInRound(contest) || (contest.shut && contest.phase !== "finishing");
    this.lateResults.show(isInRound(contest) ? [] : (contest.late ?? []));
  }

  /**
   * @param {string} action
   * @param {object} [body]
   * @param {RequestInit} [options]
   */
  async ask(action, body, options) {
    const reply = await post(`${this.#path}/${action}`, body, options);
    say(this.#problem, reply.ok ? "" : reply.body.detail);
    this.#changed();
  }

  /** @param {string} name */
  remove(name) {
    if (confirm(`Remove ${name} from this contest? They lose their place, and cannot join again.`)) {
      this.ask(`players/${encodeURIComponent(name)}`, {}, { method: "DELETE" });
    }
  }

  /**
   * @param {string} label
   * @param {string} question
   * @param {(contest: Contest) => string} action
   */
  #guarded(label, question, action) {
    const press = () => {
      const contest = /** @type {Contest} */ (this.#contest);
      if (confirm(question + whoIsMissing(contest))) {
        this.ask(action(contest));
      }
    };
    return button(label, press, { class: "button danger", hidden: "" });
  }
}

/** @param {Contest} contest */
function whoIsMissing(contest) {
  return contest.missing.count === 0
    ? ""
    : `\n\nStill missing: ${missingNames(contest)}.\n\nA game that is not finished by now will not count. ` +
        "If one was, and its keys arrive later, you will be asked whether it counts.";
}
