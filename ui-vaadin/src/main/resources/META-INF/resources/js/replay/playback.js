/** Where a replay stands. It knows time and steps, and nothing of the page or the kind of game. */

export class Playback {
  millis = 0;
  /** How many steps have happened. Several can share one time, so this is not a function of `millis`. */
  count = 0;

  /**
   * @param {number[]} steps the time of each key or move, never decreasing
   * @param {number} duration
   */
  constructor(steps, duration) {
    this.steps = steps;
    this.duration = Math.max(duration, steps.at(-1) ?? 0);
  }

  get atEnd() {
    return this.millis >= this.duration && this.count === this.steps.length;
  }

  /** Goes to before the first step, even if that is at time 0. */
  rewind() {
    this.millis = 0;
    this.count = 0;
  }

  /** @param {number} millis */
  seek(millis) {
    this.millis = Math.min(Math.max(millis, 0), this.duration);
    this.count = this.steps.findLastIndex((step) => step <= this.millis) + 1;
  }

  /** One step on; after the last one, to the end. */
  forward() {
    this.millis = this.steps[this.count] ?? this.duration;
    this.count = Math.min(this.count + 1, this.steps.length);
  }

  back() {
    this.count = Math.max(this.count - 1, 0);
    this.millis = this.steps[this.count - 1] ?? 0;
  }
}
