/** A game of a bomb round in this tab. Its clock runs from the signal, whatever becomes of the tab. */

import { KeyQueue } from "../../keys/queue.js";
import { Raid } from "../rules.js";

/** @import { QueueOptions } from "../../keys/queue.js" */
/** @import { BombRecord } from "../rules.js" */
/** @import { Moment } from "../scene.js" */

const SEND_MILLIS = 500;

export class Attempt {
  /** How many keys this tab knows of. */
  keyCount;
  #raid;
  #queue;
  #earliest;
  #origin;

  /** Until then it tells the server nothing, because its clock would shut out the keys of another tab. */
  #claimed;

  /**
   * @param {string} id
   * @param {{record: BombRecord, clock: number}} game as the server has just described it
   * @param {Pick<QueueOptions, "onReceipt" | "onRefusal" | "onConnection" | "send">} options
   */
  constructor(id, { record: { deck, start, keys, millis, rules }, clock }, options) {
    this.#origin = performance.now() - clock;
    this.#queue = new KeyQueue(id, {
      ...options,
      stored: keys.length,
      everyMillis: SEND_MILLIS,
      clock: () => (this.#claimed ? this.#now : undefined),
    });
    const { unsent } = this.#queue;
    this.#claimed = unsent.length > 0;
    this.#raid = new Raid({ deck, start, rules }, [...keys, ...unsent]);
    this.keyCount = keys.length + unsent.length;
    // One past a stored tick, because the server takes no more keys at that time.
    this.#earliest = millis + 1;
  }

  get aim() {
    return this.#raid.aim;
  }

  get claimed() {
    return this.#claimed;
  }

  /** @returns {Moment} */
  look() {
    const millis = Math.max(this.#now, this.#queue.earliest);
    return { raid: this.#raid, millis, over: this.#raid.landsBy(millis - 1) };
  }

  /**
   * @param {string} key
   * @param {number} at on the axis of `performance.now()`
   */
  press(key, at) {
    const millis = Math.max(at - this.#origin, this.#earliest, this.#queue.earliest);
    if (!this.#raid.landsBy(Math.round(millis) - 1)) {
      this.#claimed = true;
      this.keyCount++;
      this.#raid.press(this.#queue.push(millis, key), key);
    }
  }

  /**
   * A browser's clock may stand still while its device sleeps.
   * @param {number} clock the server's
   */
  catchUp(clock) {
    this.#origin = Math.min(this.#origin, performance.now() - clock);
  }

  /** Tells the server at once how far the game has come, as after the impact. */
  report() {
    this.#claimed = true;
    this.#queue.flush();
  }

  stop() {
    this.#queue.stop();
  }

  get #now() {
    return Math.floor(performance.now() - this.#origin);
  }
}
