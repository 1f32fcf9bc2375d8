/** Asks a route again and again, for as long as someone is looking at the answer. */

import { get } from "../api.js";

/** @import { Reply } from "../api.js" */

export class Poll {
  #path;
  #onReply;
  #everyMillis;
  #until;
  #timer = 0;
  /** Numbers the requests, so that a late answer to an old question is dropped. */
  #latest = 0;

  /**
   * @param {() => string} path
   * @param {(reply: Reply) => void} onReply
   * @param {number | (() => number)} everyMillis
   * @param {AbortSignal} until ends it for good, since a press that is answered late may still call `now`
   */
  constructor(path, onReply, everyMillis, until) {
    this.#path = path;
    this.#onReply = onReply;
    this.#everyMillis = everyMillis;
    this.#until = until;
    until.addEventListener("abort", () => this.stop());
  }

  async now() {
    if (this.#until.aborted) {
      return;
    }
    this.stop();
    const asked = this.#latest;
    const reply = await get(this.#path());
    if (asked === this.#latest) {
      this.#later();
      this.#onReply(reply);
    }
  }

  stop() {
    clearTimeout(this.#timer);
    this.#latest++;
  }

  #later() {
    const pause = typeof this.#everyMillis === "number" ? this.#everyMillis : this.#everyMillis();
    this.#timer = setTimeout(() => (document.hidden ? this.#later() : this.now()), pause);
  }
}
