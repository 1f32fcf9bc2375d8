/** Play, pause, speed, single steps and a seek bar, for any kind of game. Its look is in css/replay.css. */

import { button, el, say, stopwatch } from "../dom.js";
import { Playback } from "./playback.js";

const SPEEDS = [0.5, 1, 2, 4];
const SEEK_KEY_MILLIS = 1000;
const MOST_MARKS = 150;

/**
 * @typedef {object} ReplayOptions
 * @property {number} duration in milliseconds
 * @property {number[]} steps the time of each key or move, never decreasing
 * @property {number[]} [marks] the times of mistakes, shown on the seek bar
 * @property {string} [stepName] what one step is called: "key" unless given
 * @property {(millis: number, count: number, atEnd: boolean) => void} draw shows the game at a time, after its first
 *   `count` steps
 */

export class ReplayControls {
  element;
  #playback;
  #draw;
  #speed = 1;
  #frame = 0;
  #toggle = button("Play", () => (this.#frame ? this.pause() : this.play()), { class: "button primary replay-toggle" });
  #bar = el("input", { type: "range", min: "0", "aria-label": "Position" });
  #time = el("span", { class: "replay-time" });

  /**
   * Draws the game's start at once, and waits for `play`.
   * @param {ReplayOptions} options
   */
  constructor({ duration, steps, marks = [], stepName = "key", draw }) {
    const playback = new Playback(steps, duration);
    this.#playback = playback;
    this.#draw = draw;
    this.#bar.max = String(playback.duration);
    this.#bar.addEventListener("input", () => this.seek(this.#bar.valueAsNumber));
    this.#bar.addEventListener("keydown", (event) => this.#seekByArrow(event));
    this.element = el(
      "div",
      { class: "replay-controls", role: "group", "aria-label": "Replay", "data-repeatable": "" },
      el("div", { class: "replay-bar" }, ...placesOf(marks, playback.duration).map(markAt), this.#bar),
      this.#toggle,
      button("‹", () => this.#step(() => playback.back()), { class: "button", "aria-label": `One ${stepName} back` }),
      button("›", () => this.#step(() => playback.forward()), {
        class: "button",
        "aria-label": `One ${stepName} forward`,
      }),
      this.#time,
      this.#speeds(),
    );
    this.#show();
  }

  /** Plays on from where it stands, or from the start if that is the end. It stops when it leaves the page. */
  play() {
    if (this.#playback.atEnd) {
      this.#playback.rewind();
    }
    let before = performance.now();
    const advance = () => {
      const now = performance.now();
      this.#playback.seek(this.#playback.millis + (now - before) * this.#speed);
      before = now;
      this.#frame = requestAnimationFrame(advance);
      if (this.#playback.atEnd || !this.element.isConnected) {
        this.pause();
      }
      this.#show();
    };
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(advance);
    say(this.#toggle, "Pause");
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    say(this.#toggle, "Play");
  }

  /** @param {number} millis */
  seek(millis) {
    this.#playback.seek(millis);
    this.#show();
  }

  /** @param {() => void} move */
  #step(move) {
    this.pause();
    move();
    this.#show();
  }

  /**
   * The bar's own step is one millisecond, which is of no use to a keyboard.
   * @param {KeyboardEvent} event
   */
  #seekByArrow(event) {
    const direction = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (direction) {
      event.preventDefault();
      this.seek(this.#playback.millis + direction * SEEK_KEY_MILLIS);
    }
  }

  #speeds() {
    const choose = (/** @type {number} */ chosen) => {
      this.#speed = chosen;
      buttons.forEach((each, index) => {
        each.setAttribute("aria-pressed", String(SPEEDS[index] === chosen));
      });
    };
    const buttons = SPEEDS.map((speed) => button(`${speed}×`, () => choose(speed)));
    choose(this.#speed);
    return el("div", { class: "replay-speeds", role: "group", "aria-label": "Speed" }, ...buttons);
  }

  #show() {
    const { millis, count, duration, atEnd } = this.#playback;
    const time = `${stopwatch(millis)} / ${stopwatch(duration)}`;
    this.#bar.value = String(Math.round(millis));
    this.#bar.setAttribute("aria-valuetext", time);
    say(this.#time, time);
    this.#draw(millis, count, atEnd);
  }
}

/**
 * A long game can have more mistakes than the bar has room for, and then neighbours share a mark.
 * @param {number[]} marks
 * @param {number} duration
 */
function placesOf(marks, duration) {
  const shares = marks.map((mark) => mark / duration);
  return shares.length <= MOST_MARKS
    ? shares
    : [...new Set(shares.map((share) => Math.round(share * MOST_MARKS) / MOST_MARKS))];
}

/** @param {number} share of the whole game */
function markAt(share) {
  const mark = el("span", { class: "replay-mark" });
  mark.style.setProperty("--at", String(share || 0));
  return mark;
}
