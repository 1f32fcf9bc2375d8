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
  /** @type {Set<string>} The requests whose effect the page does not show yet. */
  #underWay = new Set();
  #problem = el("span", { class: "problem", role: "alert" });
  #progress = el("span", { class: "muted progress", role: "status" });
  #start = button("", () => this.ask("start"), { class: "button primary", hidden: "" });
  #stop = this.#guarded("End the round", "End this round now?", ({ round }) => `stop?round=${round}`);
  #close = this.#guarded("Close the contest", "Close this contest for good?", () => "close");
  #review = el("a", { class: "button primary", href: "/admin/fair-play", "router-ignore": "", hidden: "" }, "Review");
  element = el(
    "div",
    { class: "row controls" },
    this.#start,
    this.#stop,
    this.#review,
    this.#close,
    this.#progress,
    this.#problem,
  );
  lateResults = new LateResults((game, decision) => this.ask(`late/${game}`, decision));

  /**
   * @param {string} path the contest's, in the API
   * @param {() => Promise<unknown>} changed settles when the page shows the contest anew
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
   * On a slow network a button looks unpressed for a while. Pressing it again meanwhile asks for nothing more.
   * @param {string} action
   * @param {object} [body]
   * @param {RequestInit} [options]
   */
  async ask(action, body, options) {
    const request = requestName(action, body);
    if (this.#underWay.has(request)) {
      return;
    }
    this.#underWay.add(request);
    say(this.#problem, "");
    say(this.#progress, "Working…");
    const reply = await post(`${this.#path}/${action}`, body, options);
    say(this.#problem, reply.ok ? "" : reply.body.detail);
    await this.#changed();
    this.#underWay.delete(request);
    say(this.#progress, this.#underWay.size > 0 ? "Working…" : "");
  }

  /** @param {string} name */
  remove(name) {
    const action = `players/${encodeURIComponent(name)}`;
    if (
      !this.#underWay.has(requestName(action)) &&
      confirm(`Remove ${name} from this contest? They lose their place, and cannot join again.`)
    ) {
      this.ask(action, {}, { method: "DELETE" });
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
      if (!this.#underWay.has(requestName(action(contest))) && confirm(question + whoIsMissing(contest))) {
        this.ask(action(contest));
      }
    };
    return button(label, press, { class: "button danger", hidden: "" });
  }
}

/**
 * @param {string} action
 * @param {object} [body]
 */
function requestName(action, body = {}) {
  return `${action} ${JSON.stringify(body)}`;
}

/** @param {Contest} contest */
function whoIsMissing(contest) {
  return contest.missing.count === 0
    ? ""
    : `\n\nStill missing: ${missingNames(contest)}.\n\nA game that is not finished by now will not count. ` +
        "If one was, and its keys arrive later, you will be asked whether it counts.";
}
