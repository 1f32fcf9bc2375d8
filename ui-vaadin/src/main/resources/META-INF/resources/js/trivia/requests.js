/** Carries the quiz's requests one at a time, so that a press can only act on the step that it was meant for. */

import { post } from "../api.js";
import { insist } from "../insist.js";
import { StrayPresses } from "./stray-presses.js";

/**
 * @typedef {object} Outcome
 * @property {import("./table.js").Table} [table]
 * @property {number} [left] the milliseconds until the deadline, so that this browser's clock need not be right
 * @property {string} [problem] why there is no table
 * @property {boolean} [shutOut] whether the page's login has ended, so that asking again is of no use
 */

export class Requests {
  #host;
  #until;
  #strays;
  #waiting = false;
  /** Whether the reply will come as a surprise: to a request of the timer's, after a lost connection, or amid presses. */
  #surprise = false;

  /**
   * @param {HTMLElement} host has `data-waiting` while a request is unanswered
   * @param {AbortSignal} until
   */
  constructor(host, until) {
    this.#host = host;
    this.#until = until;
    this.#strays = new StrayPresses(host, until);
  }

  /**
   * It is sent once, because each one that arrives deals a game.
   * @param {object} choices
   * @param {(outcome: Outcome) => void} take
   */
  deal(choices, take) {
    return this.#alone(() => post("/api/trivia-games", choices), take);
  }

  /**
   * It is sent until the server answers. The turn makes that safe, even if only the reply was lost.
   * @param {import("./table.js").Table} table
   * @param {import("./table.js").Move} move
   * @param {(outcome: Outcome) => void} take
   */
  move({ id, turn }, move, take) {
    const send = () => post(`/api/trivia-games/${id}/moves`, { turn, ...move });
    /** @param {import("../api.js").Reply} failure */
    const onRetry = ({ body }) => {
      this.#surprise = true;
      take({ problem: `${body.detail} Trying again…` });
    };
    return this.#alone(() => insist(send, { until: this.#until, onRetry }), take, move.move === "timeout");
  }

  /**
   * @param {() => Promise<import("../api.js").Reply>} request is dropped if another is unanswered
   * @param {(outcome: Outcome) => void} take
   * @param {boolean} [unasked] whether the page sends it by itself
   */
  async #alone(request, take, unasked = false) {
    if (this.#waiting) {
      this.#surprise ||= !unasked;
      return;
    }
    this.#waiting = true;
    this.#surprise = unasked;
    this.#host.toggleAttribute("data-waiting", true);
    const { ok, body, headers } = await request();
    this.#host.toggleAttribute("data-waiting", false);
    this.#waiting = false;
    if (this.#until.aborted) {
      return;
    }
    if (ok && this.#surprise) {
      this.#strays.expect();
    }
    const left = headers.get("Time-Left");
    take(
      ok
        ? { table: body, left: left === null ? undefined : Number(left) }
        : { problem: body.detail, shutOut: headers.has("Typeathon-Login") },
    );
  }
}
