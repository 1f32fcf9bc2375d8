/** The one button that moves a show on. Space presses it. */

import { button, say } from "../dom.js";

/**
 * @typedef {object} Step
 * @property {string} label
 * @property {() => unknown} press while a promise that it returns is pending, more presses do nothing
 * @property {boolean} [disabled]
 */

const DOUBLE_MILLIS = 500;
/** A racer's last word may be followed by a space, after their field has gone. */
const TYPING_MILLIS = 1000;
const HAS_ITS_OWN_SPACE =
  "input, textarea, select, button, summary, audio, video, dialog, [contenteditable], [role=button], [role=dialog]";

/** For all on the page, since a press can put another next button in the place of its own. */
let deafUntil = 0;

export class NextButton {
  element = button("", () => this.#press(), { class: "button primary next", "aria-keyshortcuts": "Space", hidden: "" });
  /** @type {Step | undefined} */
  #step;
  #busy = false;

  /** @param {AbortSignal} until */
  constructor(until) {
    addEventListener("keydown", (event) => this.#hear(event), { signal: until });
  }

  /** @param {Step | undefined} step none hides the button */
  offer(step) {
    this.#step = step;
    this.element.hidden = !step;
    this.element.disabled = step?.disabled === true;
    say(this.element, step?.label ?? "");
  }

  /** Someone who has scrolled away from it, down a long table, means Space to scroll. */
  get #inSight() {
    const { top, bottom } = this.element.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  }

  /** @param {KeyboardEvent} event */
  #hear(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.key?.length !== 1) {
      return;
    }
    if (event.key !== " ") {
      deafUntil = performance.now() + TYPING_MILLIS;
      return;
    }
    const taken =
      event.defaultPrevented || (event.target instanceof Element && event.target.closest(HAS_ITS_OWN_SPACE));
    if (!taken && !event.shiftKey && this.#inSight) {
      event.preventDefault();
      if (!event.repeat && performance.now() >= deafUntil) {
        this.element.click();
      }
    }
  }

  async #press() {
    if (!this.#busy) {
      this.#busy = true;
      deafUntil = performance.now() + DOUBLE_MILLIS;
      try {
        await this.#step?.press();
      } finally {
        this.#busy = false;
      }
    }
  }
}
