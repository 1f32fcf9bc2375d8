/** A game in play in this tab: its clock, its copy of the rules, and the delivery of its keys. */

import { get, post } from "../api.js";
import { insist } from "../insist.js";
import { dropBacklog } from "../keys/backlog.js";
import { unknownRules } from "../rules-version.js";
import { inTab } from "../storage.js";
import { Delivery } from "./delivery.js";
import { dropKeptKeys, gamesWithKeptKeys, takeUpKeptKeys } from "./kept-keys.js";
import { NEWEST_RULES, Raid } from "./rules.js";

/** @import { BombRecord } from "./rules.js" */
/** @import { Moment } from "./scene.js" */

const REMEMBERED = "bomb.game";
const PATIENCE_MILLIS = 5000;

export class LiveGame {
  delivery;
  #raid;
  #queue;
  #earliest;
  #origin;
  #keyCount;
  #over = false;

  /**
   * @param {string} id
   * @param {BombRecord} record what the server has of it
   */
  constructor(id, { deck, start, keys, millis, rules }) {
    this.id = id;
    this.delivery = new Delivery(id, keys.length, () => (this.#raid.paused ? undefined : this.#now));
    this.delivery.trouble = unknownRules(NEWEST_RULES, rules);
    this.delivery.addEventListener("change", () => this.#follow());
    this.#queue = this.delivery.queue;
    this.#raid = new Raid({ deck, start, rules }, [...keys, ...this.#queue.unsent]);
    this.#keyCount = keys.length + this.#queue.unsent.length;
    // One past a stored tick, because the server takes no more keys at that time.
    this.#earliest = Math.max(millis && millis + 1, this.#queue.earliest);
    this.#origin = performance.now() - this.#earliest;
  }

  /**
   * @param {string} id
   * @param {BombRecord} record
   */
  static begin(id, record) {
    inTab.set(REMEMBERED, id);
    return new LiveGame(id, record);
  }

  /**
   * The game that an earlier page left running: paused in this tab, or over in any tab if its end was never sent.
   * @param {string} [ended] a finished game to show if there is none
   */
  static async recover(ended) {
    for (const id of new Set([inTab.get(REMEMBERED) ?? [], gamesWithKeptKeys()].flat())) {
      const { body: game } = await getAtLast(`/api/games/${id}`);
      if (game.status !== "running") {
        dropKeptKeys(id);
      } else if (game.record) {
        // Only its player is given the record, so the keys of somebody else at this computer wait for them.
        return LiveGame.#running(id, game.record);
      }
    }
    return ended === undefined ? undefined : LiveGame.#finished(ended);
  }

  /**
   * @param {string} id
   * @param {BombRecord} record
   */
  static #running(id, record) {
    takeUpKeptKeys(id);
    const live = new LiveGame(id, record);
    if (!live.look().over) {
      live.pause(0);
    }
    return live;
  }

  /** @param {string} id */
  static async #finished(id) {
    const path = `/api/games/${encodeURIComponent(id)}`;
    const [game, record] = await Promise.all([getAtLast(path), getAtLast(`${path}/record`)]);
    if (game.body.kind !== "bomb" || game.body.status !== "finished" || !record.ok) {
      return undefined;
    }
    const live = new LiveGame(id, record.body);
    live.delivery.heed(game.body);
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
    } while (!done && this.delivery.connected);
  }

  #follow() {
    this.#over ||= this.delivery.recorded;
    if (this.delivery.settled && inTab.get(REMEMBERED) === this.id) {
      inTab.remove(REMEMBERED);
    }
  }
}

/**
 * Waits out a lost connection, because a menu without "Return to Game" would say that there is none.
 * @param {string} path
 */
function getAtLast(path) {
  return insist(() => get(path));
}
