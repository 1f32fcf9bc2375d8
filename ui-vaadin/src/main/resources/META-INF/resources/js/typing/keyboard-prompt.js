/** A phone opens its keyboard only for a tap, and a race's signal does not wait for one. So it is asked for before. */

import { button } from "../dom.js";

export function isTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

export class KeyboardPrompt {
  element;
  #wanted = false;
  /** A script can give the field the focus without that opening a keyboard, so only a tap or a key shows that. */
  #open = false;

  /** @param {HTMLElement} field */
  constructor(field) {
    const open = () => {
      field.blur();
      field.focus({ preventScroll: true });
      this.#show(true);
    };
    this.element = button("Tap here to open your keyboard", open, {
      class: "button primary keyboard-prompt",
      hidden: "",
    });
    for (const type of ["click", "keydown", "input"]) {
      field.addEventListener(type, () => this.#show(true));
    }
    field.addEventListener("blur", () => this.#show(false));
  }

  ask() {
    this.#wanted = isTouchScreen();
    this.#show(this.#open);
  }

  /** @param {boolean} open */
  #show(open) {
    this.#open = open;
    this.element.toggleAttribute("hidden", open || !this.#wanted);
  }
}
