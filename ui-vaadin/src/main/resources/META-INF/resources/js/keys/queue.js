/** Carries a game's keys to the server, in numbered batches, until each is acknowledged. */

import { post } from "../api.js";
import { dropBacklog, loadBacklog, saveBacklog } from "./backlog.js";

/** @import { Reply } from "../api.js" */
/** @import { Backlog, Key } from "./backlog.js" */

const MOST_KEYS = 500;
const LONGEST_WAIT_MILLIS = 30_000;

/**
 * @typedef {object} QueueOptions
 * @property {number} [stored] how many keys the server has, for a game that is resumed
 * @property {number} [everyMillis] 1000, or 500 in a race
 * @property {() => number | undefined} [clock] the game's time; undefined while it has not begun
 * @property {(receipt: any) => void} [onReceipt] every 200; the queue stops after one that is not `running`
 * @property {(connected: boolean) => void} [onConnection] when batches stop getting through, and when they do again
 * @property {(detail: string) => void} [onRefusal] the server will not take these keys from this page; the queue has stopped
 * @property {typeof post} [send]
 */

export class KeyQueue {
  #gameId;
  #options;
  /** @type {Key[]} Acknowledged keys stay, in case the server asks for them again. */
  #keys;
  /** The index in the game of the first key held. */
  #first;
  #stored;
  #promised;
  #acknowledgedClock = -1;
  #askedMillis = 0;
  #connected = true;
  #inFlight = false;
  #hurried = false;
  #stopped = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {(() => void)[]} */
  #waiting = [];

  /**
   * Takes up whatever an earlier page in this tab left unsent.
   * @param {string} gameId
   * @param {QueueOptions} [options]
   */
  constructor(gameId, options = {}) {
    const backlog = loadBacklog(gameId);
    this.#gameId = gameId;
    this.#options = options;
    this.#stored = options.stored ?? backlog?.from ?? 0;
    const joinsUp = backlog && backlog.from <= this.#stored && this.#stored <= backlog.from + backlog.keys.length;
    this.#first = joinsUp ? backlog.from : this.#stored;
    this.#keys = joinsUp ? backlog.keys : [];
    this.#promised = backlog?.promised ?? -1;
    this.#sendIn(this.#interval);
  }

  /** The keys that the server has not acknowledged. A resumed game plays them after the stored ones. */
  get unsent() {
    return this.#keys.slice(this.#stored - this.#first);
  }

  /** The earliest time that the next key can have. */
  get earliest() {
    return Math.max(this.#promised + 1, this.#keys.at(-1)?.[0] ?? 0);
  }

  /**
   * An event's time can be earlier than a clock that has been sent, so it is moved up.
   * @param {number} millis
   * @param {string} key
   * @returns {number} the time that the server will see, which the page's own rules must use too
   */
  push(millis, key) {
    const time = Math.max(Math.round(millis), this.earliest);
    if (!this.#stopped) {
      this.#keys.push([time, key]);
      this.#save();
    }
    return time;
  }

  /**
   * Sends at once, as when a game ends.
   * @returns {Promise<void>} settles when everything is acknowledged, or the queue has stopped
   */
  flush() {
    if (this.#stopped) {
      return Promise.resolve();
    }
    this.#promiseClock();
    this.#hurried = true;
    const settled = new Promise((resolve) => this.#waiting.push(() => resolve(undefined)));
    if (!this.#inFlight) {
      this.#sendIn(0);
    }
    return settled;
  }

  /** Sends no more. What is unsent stays in the tab, for the next queue of this game. */
  stop() {
    this.#stopped = true;
    clearTimeout(this.#timer);
    this.#settle();
  }

  get #interval() {
    return Math.max(this.#options.everyMillis ?? 1000, this.#askedMillis);
  }

  get #backlog() {
    return { from: this.#stored, keys: this.unsent, promised: this.#promised };
  }

  get #hasNews() {
    return this.#stored < this.#first + this.#keys.length || this.#promised > this.#acknowledgedClock;
  }

  /** @param {number} millis */
  #sendIn(millis) {
    clearTimeout(this.#timer);
    if (!this.#stopped) {
      this.#timer = setTimeout(() => this.#send(), millis);
    }
  }

  async #send() {
    this.#promiseClock();
    if (!this.#hasNews) {
      this.#settle();
      this.#sendIn(this.#interval);
      return;
    }
    const batch = batchOf(this.#backlog);
    const sentAt = Date.now();
    this.#inFlight = true;
    const reply = await (this.#options.send ?? post)(`/api/games/${this.#gameId}/input`, batch);
    this.#inFlight = false;
    if (this.#stopped) {
      return;
    }
    if (reply.ok) {
      this.#accept(batch, reply, Date.now() - sentAt);
    } else {
      this.#recover(batch, reply);
    }
  }

  #promiseClock() {
    const clock = Math.floor(this.#options.clock?.() ?? -1);
    if (clock > this.#promised) {
      this.#promised = clock;
      this.#save();
    }
  }

  /**
   * @param {{from: number, keys: Key[], clock?: number}} batch
   * @param {Reply} reply
   * @param {number} tookMillis
   */
  #accept(batch, reply, tookMillis) {
    this.#stored = batch.from + batch.keys.length;
    this.#acknowledgedClock = batch.clock ?? -1;
    this.#askedMillis = waitIn(reply, "Send-Every", 1);
    this.#setConnected(true);
    if (reply.body.status === "running") {
      this.#save();
      if (!this.#hasNews) {
        this.#settle();
      }
      const atOnce = this.#hurried || this.unsent.length >= MOST_KEYS;
      this.#sendIn(atOnce ? 0 : Math.max(0, this.#interval - tookMillis));
    } else {
      this.#close();
    }
    this.#options.onReceipt?.(reply.body);
  }

  /**
   * @param {{from: number}} batch
   * @param {Reply} reply
   */
  #recover(batch, reply) {
    const { status, body } = reply;
    if (isPassing(reply)) {
      this.#setConnected(false);
      // The jitter keeps a room full of pages from coming back in the same instant.
      this.#sendIn(Math.max(this.#interval, waitIn(reply, "Retry-After", 1000)) * (1 + Math.random() / 4));
    } else if (status === 409 && body.next >= this.#first && body.next < batch.from) {
      this.#stored = body.next;
      this.#sendIn(0);
    } else if (status === 401) {
      // The keys stay in the tab, for when the player has logged in again.
      this.stop();
      this.#options.onRefusal?.(body.detail);
    } else {
      this.#close();
      this.#options.onRefusal?.(body.detail);
    }
  }

  /** @param {boolean} connected */
  #setConnected(connected) {
    if (connected !== this.#connected) {
      this.#connected = connected;
      this.#options.onConnection?.(connected);
    }
  }

  #save() {
    saveBacklog(this.#gameId, this.#backlog);
  }

  #close() {
    dropBacklog(this.#gameId);
    this.stop();
  }

  #settle() {
    this.#hurried = false;
    for (const resolve of this.#waiting.splice(0)) {
      resolve();
    }
  }
}

/**
 * As much of a backlog as one request may carry.
 * @param {Backlog} backlog
 * @returns {{from: number, keys: Key[], clock?: number}}
 */
export function batchOf({ from, keys, promised }) {
  const heldBack = keys[MOST_KEYS];
  const clock = heldBack ? Math.min(promised, heldBack[0] - 1) : promised;
  return { from, keys: keys.slice(0, MOST_KEYS), ...(clock < 0 ? {} : { clock }) };
}

/**
 * Whether the same request may well succeed later.
 * @param {Reply} reply
 */
export function isPassing({ status }) {
  return status === 0 || status === 408 || status === 429 || status >= 500;
}

/**
 * @param {Reply} reply
 * @param {string} header
 * @param {number} unitMillis
 */
function waitIn(reply, header, unitMillis) {
  return Math.min((Number(reply.headers.get(header)) || 0) * unitMillis, LONGEST_WAIT_MILLIS);
}
