/** A game in play in this tab: its clock, its copy of the rules, and the queue that carries its keys. */

import { get, post } from "../api.js";
import { dropBacklog } from "../keys/backlog.js";
import { KeyQueue } from "../keys/queue.js";
import { unknownRules } from "../rules-version.js";
import { inTab } from "../storage.js";
import { NEWEST_RULES, Raid } from "./rules.js";

/** @import { BombRecord } from "./rules.js" */
/** @import { Moment } from "./scene.js" */

const REMEMBERED = "bomb.game";
const PATIENCE_MILLIS = 5000;

export class LiveGame {
  connected = true;
  /** Why the server will take no more of this game, if it will not. */
  trouble = "";
  #raid;
  #queue;
  #earliest;
  #origin;
  #keyCount;
  #over = false;
  /** @type {string | undefined} */
  #review;

  /**
   * @param {string} id
   * @param {BombRecord} record what the server has of it
   */
  constructor(id, { deck, start, keys, millis, rules }) {
    this.id = id;
    this.trouble = unknownRules(NEWEST_RULES, rules);
    this.#queue = new KeyQueue(id, {
      stored: keys.length,
      clock: () => (this.#raid.paused ? undefined : this.#now),
      onReceipt: (receipt) => this.#heed(receipt),
      onRefusal: (detail) => this.#lose(detail),
      onConnection: (connected) => {
        this.connected = connected;
      },
    });
    this.#raid = new Raid(deck, start, [...keys, ...this.#queue.unsent]);
    this.#keyCount = keys.length + this.#queue.unsent.length;
    // One past a stored tick, because the server takes no more keys at that time.
    this.#earliest = Math.max(millis && millis + 1, this.#queue.earliest);
    this.#origin = performance.now() - this.#earliest;
    inTab.set(REMEMBERED, id);
  }

  /** The game that an earlier page in this tab left running, paused. */
  static async recover() {
    const id = inTab.get(REMEMBERED);
    const game = id ? (await get(`/api/games/${id}`)).body : undefined;
    if (!id || game.status !== "running" || !game.record) {
      return undefined;
    }
    const live = new LiveGame(id, game.record);
    live.pause(0);
    return live;
  }

  get aim() {
    return this.#raid.aim;
  }

  get paused() {
    return this.#raid.paused;
  }

  /** @returns {Moment} The game as it stands. The first look after the impact ends it. */
  look() {
    const millis = Math.max(this.#now, this.#queue.earliest);
    if (!this.#over && this.#raid.landsBy(millis - 1)) {
      this.#over = true;
      this.#queue.flush();
    }
    return { raid: this.#raid, millis: this.#over ? Infinity : millis, over: this.#over };
  }

  /**
   * @param {string} key
   * @param {number} [at] on the axis of `performance.now()`
   */
  press(key, at = performance.now()) {
    if (!this.#over) {
      this.#keyCount++;
      this.#raid.press(this.#queue.push(Math.max(at - this.#origin, this.#earliest), key), key);
    }
  }

  /** @param {number} [at] on the axis of `performance.now()`; 0 is before any time has passed on this page */
  pause(at) {
    if (!this.paused) {
      this.press("pause", at);
      this.#queue.flush();
    }
  }

  resume() {
    this.press("resume");
  }

  /**
   * @param {string} name
   * @param {boolean} overwrite
   */
  async save(name, overwrite) {
    await this.#deliver();
    return post(`/api/bomb-games/${this.id}/saves`, { name, from: this.#keyCount, overwrite });
  }

  /** Whether a fair-play check has flagged this game, which has ended. It waits for the server's last word. */
  async awaitsReview() {
    await this.#queue.flush();
    return this.#review === "pending";
  }

  /** Gives the game up. If the server does not hear of it, it abandons the game when that has been silent for long. */
  async abandon() {
    inTab.remove(REMEMBERED);
    await this.#deliver();
    this.#queue.stop();
    dropBacklog(this.id);
    await post(`/api/games/${this.id}/abandon`);
  }

  /** Leaves the game paused in this tab, for a later page to recover. */
  async suspend() {
    this.pause();
    await this.#deliver();
    this.#queue.stop();
  }

  get #now() {
    return Math.floor(performance.now() - this.#origin);
  }

  /** Waits until the keys are stored. A slow server is waited for, and one that cannot be reached is not. */
  async #deliver() {
    const stored = this.#queue.flush().then(() => true);
    let done;
    do {
      done = await Promise.race([stored, new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLIS))]);
    } while (!done && this.connected);
  }

  /** @param {{status: string, review?: string}} receipt */
  #heed({ status, review }) {
    if (status === "finished") {
      this.#over = true;
      this.#review = review;
    } else if (status === "abandoned") {
      this.#lose("That game was left for too long, and has been closed.");
    }
  }

  /** @param {string} detail */
  #lose(detail) {
    this.trouble = detail;
    inTab.remove(REMEMBERED);
  }
}
