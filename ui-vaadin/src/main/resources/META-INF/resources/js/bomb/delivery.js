/** A game's keys on their way to the server, and what the server has said of them. */

import { loadBacklog } from "../keys/backlog.js";
import { KeyQueue } from "../keys/queue.js";

/** @typedef {{status: string, review?: string}} Receipt */

const NOT_SENT = "Your score has not reached the server.";
const HOW_IT_IS_SENT =
  "It is sent as soon as there is a connection. Keep this tab open, or come back to this page within 30 minutes.";

/** It fires `change` when any of its fields may have changed. */
export class Delivery extends EventTarget {
  queue;
  connected = true;
  /** Whether the server has the game's end. */
  recorded = false;
  /** @type {string | undefined} */
  review;
  /** Why the server will take no more of this game, if it will not. */
  trouble = "";
  #id;

  /**
   * @param {string} id
   * @param {number} stored how many keys the server has
   * @param {() => number | undefined} clock
   */
  constructor(id, stored, clock) {
    super();
    this.#id = id;
    this.queue = new KeyQueue(id, {
      stored,
      clock,
      onReceipt: (receipt) => this.heed(receipt),
      onRefusal: (trouble) => this.#note({ trouble }),
      onConnection: (connected) => this.#note({ connected }),
    });
  }

  get pending() {
    return !this.recorded && !this.trouble;
  }

  /** Whether nothing is left for a later page to send either. Keys that only lack a login are kept for one. */
  get settled() {
    return !this.pending && !loadBacklog(this.#id);
  }

  /** What to tell the player if the game is over, and the server does not have its end. */
  get warning() {
    if (this.trouble) {
      return `${this.settled ? "Your score was not recorded." : NOT_SENT} ${this.trouble}`;
    }
    return this.connected ? "" : `${NOT_SENT} ${HOW_IT_IS_SENT}`;
  }

  /** @param {Receipt} receipt */
  heed({ status, review }) {
    if (status === "finished") {
      this.queue.stop();
      this.#note({ recorded: true, review });
    } else if (status === "abandoned") {
      this.#note({ trouble: "That game was left for too long, and has been closed." });
    }
  }

  /** @param {Partial<Pick<Delivery, "connected" | "recorded" | "review" | "trouble">>} news */
  #note(news) {
    Object.assign(this, news);
    this.dispatchEvent(new Event("change"));
  }
}
