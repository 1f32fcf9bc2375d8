/** An organiser's buttons: start a round, end it, close the contest. */

import { post } from "../api.js";
import { button, el, say } from "../dom.js";
import { isInRound } from "./contest.js";

/** @import { Contest } from "./contest.js" */

const ENDS_GAMES = "Games that are still running will not count.";

export class Steward {
  #path;
  #changed;
  #problem = el("span", { class: "problem", role: "alert" });
  #start = button("", () => this.ask("start"), { class: "button primary", hidden: "" });
  #stop = this.#guarded("End the round", "stop", `End this round now? ${ENDS_GAMES}`);
  #close = this.#guarded("Close the contest", "close", `Close this contest for good? ${ENDS_GAMES}`);
  #review = el("a", { class: "button primary", href: "/admin/fair-play", "router-ignore": "", hidden: "" }, "Review");
  element = el("div", { class: "row steward" }, this.#start, this.#stop, this.#review, this.#close, this.#problem);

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
    say(this.#start, contest.rounds > 1 ? `Start round ${contest.round + 1}` : "Start the race");
    this.#start.hidden = contest.phase !== "lobby";
    this.#start.disabled = contest.players === 0;
    this.#stop.hidden = contest.phase !== "racing";
    this.#review.hidden = contest.pendingReviews === 0 || isInRound(contest);
    this.#close.hidden = isInRound(contest) || (contest.shut && contest.phase !== "finishing");
  }

  /**
   * @param {string} action
   * @param {object} [body]
   */
  async ask(action, body) {
    const reply = await post(`${this.#path}/${action}`, body);
    say(this.#problem, reply.ok ? "" : reply.body.detail);
    this.#changed();
  }

  /**
   * @param {string} label
   * @param {string} action
   * @param {string} question
   */
  #guarded(label, action, question) {
    return button(label, () => confirm(question) && this.ask(action), { class: "button danger", hidden: "" });
  }
}
