/** A recorded game, played again through the same rules as a live one. It serves replays and ghosts. */

import { Round } from "./round.js";

/** @import { Key } from "../keys/backlog.js" */
/** @import { Rules } from "./round.js" */

/** @typedef {Rules & {keys: Key[]}} GameRecord */

export class Rerun {
  round;
  /** @type {number[]} Each key's time, from 0 at the game's start. */
  times;
  /** @type {number[]} */
  mistakeTimes = [];
  #record;
  #played = 0;

  /** @param {GameRecord} record */
  constructor(record) {
    const whole = new Round(record);
    const outcomes = record.keys.map(([millis, key]) => whole.press(millis, key));
    this.times = record.keys.map(([millis]) => Math.max(millis - (whole.startedAt ?? 0), 0));
    this.mistakeTimes = this.times.filter((_, index) => outcomes[index] === "wrong");
    this.#record = record;
    this.round = new Round(record);
  }

  /**
   * The round after its first `count` keys. Going back plays it again from the start.
   * @param {number} count
   */
  after(count) {
    if (count < this.#played) {
      this.round = new Round(this.#record);
      this.#played = 0;
    }
    for (; this.#played < count; this.#played++) {
      this.round.press(...this.#record.keys[this.#played]);
    }
    return this.round;
  }
}
