/** A player's move in the current phase, from its first key until the server has it. It outlives a reload. */

import { post } from "../api.js";
import { insist } from "../insist.js";
import { inTab } from "../storage.js";
import { stepOf } from "./quiz.js";

/** @import { Reply } from "../api.js" */
/** @import { Move, Quiz } from "./quiz.js" */

const KEPT = "quiz.move";

export class Moves {
  #path;
  #onReply;
  #phase = new AbortController();
  #number = 0;
  /** @type {{step?: string, draft?: string, sent?: Move}} */
  #kept = {};

  /**
   * @param {string} path the contest's, in the API
   * @param {AbortSignal} until
   * @param {(reply: Reply) => void} onReply hears the last word on a move of the current phase
   */
  constructor(path, until, onReply) {
    this.#path = path;
    this.#onReply = onReply;
    until.addEventListener("abort", () => this.#phase.abort());
  }

  /** What has been typed, if anything. */
  get draft() {
    return this.#kept.draft;
  }

  set draft(draft) {
    this.#keep({ draft });
  }

  /** The move that is on its way. */
  get sent() {
    return this.#kept.sent;
  }

  /**
   * Gives up what belonged to the phase before, and takes up what a reload has left of this one.
   * @param {Quiz} quiz
   */
  enter(quiz) {
    this.#phase.abort();
    this.#phase = new AbortController();
    this.#number = quiz.number;
    const step = `${this.#path} ${stepOf(quiz)}`;
    const kept = inTab.get(KEPT);
    this.#kept = kept?.step === step ? kept : { step };
    if (this.sent) {
      this.send(this.sent);
    }
  }

  /** @param {Move} move */
  async send(move) {
    const until = this.#phase.signal;
    const route = `${this.#path}/trivia/${"amount" in move ? "bets" : "answers"}`;
    const body = { number: this.#number, ...move };
    this.#keep({ sent: move });
    const reply = await insist(() => post(route, body), { until });
    if (!until.aborted) {
      this.#keep({ sent: undefined });
      this.#onReply(reply);
    }
  }

  /** @param {{draft?: string, sent?: Move}} change */
  #keep(change) {
    inTab.set(KEPT, Object.assign(this.#kept, change));
  }
}
