/** Moves a recorded game's caret over the text, at the pace at which it was typed. */

import { Rerun } from "./rerun.js";

/** @import { Lines } from "./lines.js" */
/** @import { GameRecord } from "./rerun.js" */

export class Ghost {
  #rerun;
  #lines;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {GameRecord} record
   * @param {Lines} lines
   */
  constructor(record, lines) {
    this.#rerun = new Rerun(record);
    this.#lines = lines;
    lines.showGhost(this.#rerun.round);
  }

  /** @param {() => number} clock the live game's time */
  run(clock) {
    const now = clock();
    const count = this.#rerun.times.findLastIndex((time) => time <= now) + 1;
    this.#lines.showGhost(this.#rerun.after(count));
    if (count < this.#rerun.times.length) {
      this.#timer = setTimeout(() => this.run(clock), this.#rerun.times[count] - now);
    }
  }

  stop() {
    clearTimeout(this.#timer);
  }
}
