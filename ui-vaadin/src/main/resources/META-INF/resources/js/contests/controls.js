/** The host's buttons: the next step, and behind a menu those that end a round or close the contest. */

import { post } from "../api.js";
import { button, el, say } from "../dom.js";
import { Menu } from "../show/menu.js";
import { NextButton } from "../show/next-button.js";
import { isInRound, missingNames, sinceRematch } from "./contest.js";
import { gameOf } from "./games.js";
import { LateResults } from "./late-results.js";

/** @import { Step } from "../show/next-button.js" */
/** @import { Contest } from "./contest.js" */
/** @import { Context, Move } from "./games.js" */

/** @typedef {HTMLElement & {afterPodium?: () => Step | undefined}} Embedded see projector.js */

export class Controls {
  #path;
  #changed;
  /** @type {Contest | undefined} */
  #contest;
  /** @type {Set<string>} The requests whose effect the page does not show yet. */
  #underWay = new Set();
  #problem = el("span", { class: "problem", role: "alert" });
  #progress = el("span", { class: "muted progress", role: "status" });
  #next;
  #stop = this.#guarded("End the round", "End this round now?", ({ round }) => `stop?round=${round}`);
  #close = this.#guarded("Close the contest", "Close this contest for good?", () => "close");
  #review = el("a", { class: "button primary", href: "/reviews", "router-ignore": "", hidden: "" }, "Review");
  organiser;
  menu;
  element;
  lateResults = new LateResults((game, decision) => this.ask(`late/${game}`, decision));

  /**
   * @param {Context} context
   * @param {boolean} organiser also true for the teacher who holds the contest
   */
  constructor({ path, changed, until }, organiser) {
    this.#path = path;
    this.#changed = changed;
    this.organiser = organiser;
    this.#next = new NextButton(until);
    this.menu = new Menu(until, this.#stop, this.#close);
    const buttons = [this.menu.element, this.#review, this.#next.element];
    this.element = el("div", { class: "row controls", hidden: "" }, this.#problem, this.#progress, ...buttons);
  }

  /**
   * @param {Contest} contest
   * @param {Step} [step] what comes next, unless that is the start of a round
   */
  show(contest, step) {
    this.#contest = contest;
    this.element.hidden = !contest.hosting;
    this.#next.offer(contest.phase === "lobby" ? this.#start(contest) : (step ?? this.#rematch(contest)));
    this.#stop.hidden = contest.phase !== "racing";
    if (!gameOf(contest).waitingFor?.(contest)) {
      this.menu.add(this.#stop);
    } else if (this.#stop.parentNode !== this.element) {
      this.element.append(this.#stop);
    }
    this.#review.hidden = !this.organiser || contest.pendingReviews === 0 || isInRound(contest);
    this.#review.classList.toggle("primary", contest.phase !== "lobby");
    this.#close.hidden = isInRound(contest) || (contest.shut && contest.phase !== "finishing");
    this.lateResults.show(isInRound(contest) ? [] : (contest.late ?? []));
  }

  /**
   * @param {Move | undefined} move
   * @returns {Step | undefined}
   */
  stepOf(move) {
    return move && { label: move.label, press: () => this.ask(move.action, move.body) };
  }

  /**
   * @param {Contest} contest
   * @returns {Step}
   */
  #start(contest) {
    const { round, rounds } = sinceRematch(contest);
    const label = rounds > 1 ? `Start round ${round + 1}` : `Start the ${gameOf(contest).noun}`;
    return { label, press: () => this.ask("start"), disabled: contest.players === 0 };
  }

  /** @param {Contest} contest */
  #rematch({ friends, phase, shut }) {
    return this.stepOf(friends && phase === "finished" && !shut ? { label: "Rematch", action: "rematch" } : undefined);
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
      return undefined;
    }
    this.#underWay.add(request);
    say(this.#problem, "");
    say(this.#progress, "Working…");
    const reply = await post(`${this.#path}/${action}`, body, options);
    say(this.#problem, reply.ok ? "" : reply.body.detail);
    await this.#changed();
    this.#underWay.delete(request);
    say(this.#progress, this.#underWay.size > 0 ? "Working…" : "");
    return reply;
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
  const { stopWarning } = gameOf(contest);
  if (stopWarning) {
    return isInRound(contest) ? `\n\n${stopWarning}` : "";
  }
  return contest.missing.count === 0
    ? ""
    : `\n\nStill missing: ${missingNames(contest)}.\n\nA game that is not finished by now will not count. ` +
        (contest.friends ? "" : "If one was, and its keys arrive later, you will be asked whether it counts.");
}
