/** Creates games on the server, always one ahead, so that a restart waits for nothing. */

import { post } from "../api.js";

/** @import { Reply } from "../api.js" */

/** The server closes a game that has had no key for a day. */
export const SHELF_LIFE_MILLIS = 6 * 60 * 60 * 1000;

export class Prefetcher {
  /** @type {{request: string, orderedAt: number, reply: Promise<Reply>} | undefined} */
  #ahead;

  /**
   * @param {object} request the body of `POST /api/typing-games`
   * @returns {Promise<Reply & {orderedAt: number}>}
   */
  async take(request) {
    const ahead = this.#ahead;
    if (ahead?.request === JSON.stringify(request) && Date.now() - ahead.orderedAt < SHELF_LIFE_MILLIS) {
      this.discard();
      const reply = await ahead.reply;
      if (reply.ok) {
        return { ...reply, orderedAt: ahead.orderedAt };
      }
    }
    return { ...(await create(request)), orderedAt: Date.now() };
  }

  /** @param {object} request */
  prepare(request) {
    const wanted = JSON.stringify(request);
    if (this.#ahead?.request !== wanted || Date.now() - this.#ahead.orderedAt >= SHELF_LIFE_MILLIS) {
      this.#ahead = { request: wanted, orderedAt: Date.now(), reply: create(request) };
    }
  }

  discard() {
    this.#ahead = undefined;
  }
}

/** @param {object} request */
function create(request) {
  return post("/api/typing-games", request);
}
