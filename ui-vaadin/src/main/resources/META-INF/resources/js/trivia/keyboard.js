/** Lets keys press the desk's buttons, and keeps a key that was held down from acting on the next desk too. */

import { shortcutOf } from "../keys/shortcut.js";

export class Keyboard {
  #desk;
  /** @type {EventTarget | null} what had the focus when the latest key went down */
  #pressedOn = null;

  /** @param {HTMLElement} desk */
  constructor(desk) {
    this.#desk = desk;
  }

  /** @param {KeyboardEvent} event */
  handleEvent(event) {
    if (event.repeat) {
      if (event.target !== this.#pressedOn && (event.key.length === 1 || event.key === "Enter")) {
        event.preventDefault();
      }
      return;
    }
    this.#pressedOn = event.target;
    const shortcut = event.ctrlKey || event.metaKey || event.altKey ? undefined : this.#buttonFor(event);
    if (shortcut) {
      event.preventDefault();
      shortcut.click();
    }
  }

  /** @param {KeyboardEvent} event */
  #buttonFor(event) {
    const letter = shortcutOf(event);
    return [...this.#desk.querySelectorAll("button")].find((each) => each.getAttribute("aria-keyshortcuts") === letter);
  }
}
