/** The time left in a phase. It counts from what the server last said, so the device's own clock does not matter. */

import { el, say } from "../dom.js";

const TICK_MILLIS = 100;
const HURRY_SECONDS = 5;
/** A smaller difference is the network's, and following it would make the figure stutter. */
const DRIFT_MILLIS = 300;

export class Timer {
  element = el("div", { class: "quiz-timer", role: "timer", "aria-label": "Seconds left", hidden: "" });
  #seconds = 1;
  #endsAt = 0;
  #tick = 0;

  /** @param {import("./quiz.js").Quiz} quiz */
  show({ millisLeft, seconds }) {
    this.#seconds = seconds;
    clearTimeout(this.#tick);
    this.element.hidden = millisLeft === undefined;
    if (millisLeft !== undefined) {
      const endsAt = performance.now() + millisLeft;
      this.#endsAt = Math.abs(endsAt - this.#endsAt) > DRIFT_MILLIS ? endsAt : this.#endsAt;
      this.#draw();
    }
  }

  #draw() {
    const left = Math.max(this.#endsAt - performance.now(), 0) / 1000;
    say(this.element, String(Math.ceil(left)));
    this.element.style.setProperty("--left", String(left / this.#seconds));
    this.element.classList.toggle("hurry", left <= HURRY_SECONDS);
    if (left > 0) {
      this.#tick = setTimeout(() => this.#draw(), TICK_MILLIS);
    }
  }
}
