/** The seconds before a signal, each with a beep. */

import { el } from "../dom.js";
import { play, TUNES } from "./sound.js";

export class Countdown {
  element = el("p", { class: "projector-countdown", role: "timer" });
  #seconds = 0;

  /** @param {number} millisLeft 0 or less from the signal on, which sounds only if it was counted down to */
  show(millisLeft) {
    const seconds = Math.max(0, Math.ceil(millisLeft / 1000));
    if (seconds !== this.#seconds) {
      this.#seconds = seconds;
      this.element.replaceChildren(el("span", { "data-seconds": String(seconds) }, String(seconds)));
      play(seconds > 0 ? TUNES.tick : TUNES.go);
    }
  }
}
