/**
 * Moves a caret over a few frames: fewer for a faster typist, so that it rests before the next key. A key that comes
 * while anything moves has to wait for the display's next beat, and a CSS transition runs on for frames after its end.
 */

const FEWEST_FRAMES = 2;
const MOST_FRAMES = 5;
/** A frame of gliding for each this many milliseconds between keys. */
const MILLIS_A_FRAME = 50;
const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

export class Glide {
  #element;
  #at = { x: 0, y: 0 };
  #target = this.#at;
  #framesLeft = 0;
  #movedAt = 0;
  /** A running mean of the time between moves. */
  #pace = FEWEST_FRAMES * MILLIS_A_FRAME;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  to(x, y) {
    if (x === this.#target.x && y === this.#target.y) {
      return;
    }
    const now = performance.now();
    this.#pace += (Math.min(now - this.#movedAt, MOST_FRAMES * MILLIS_A_FRAME) - this.#pace) / 8;
    this.#movedAt = now;
    this.#target = { x, y };
    if (this.#framesLeft === 0) {
      requestAnimationFrame(() => this.#step());
    }
    this.#framesLeft = REDUCED_MOTION.matches ? 1 : Math.max(FEWEST_FRAMES, Math.round(this.#pace / MILLIS_A_FRAME));
  }

  /** Each step is shorter than the one before, and the last arrives. */
  #step() {
    const share = 2 / (this.#framesLeft + 1);
    const { x, y } = this.#at;
    this.#at = { x: x + (this.#target.x - x) * share, y: y + (this.#target.y - y) * share };
    this.#element.style.transform = `translate(${this.#at.x}px, ${this.#at.y}px)`;
    this.#framesLeft -= 1;
    if (this.#framesLeft > 0) {
      requestAnimationFrame(() => this.#step());
    }
  }
}
