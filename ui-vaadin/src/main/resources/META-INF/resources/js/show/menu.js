/** Keeps rare and harmful actions away from the next button. It is out of sight while all its items are hidden. */

import { el } from "../dom.js";

export class Menu {
  #opener = el("summary", { class: "button" }, "More");
  #items = el("div", { class: "more-items" });
  element = el("details", { class: "more" }, this.#opener, this.#items);

  /**
   * @param {AbortSignal} until
   * @param {...HTMLElement} items buttons and links
   */
  constructor(until, ...items) {
    this.add(...items);
    const close = (/** @type {Event} */ { target }) => {
      this.element.open &&= target === this.#opener;
    };
    addEventListener("click", close, { signal: until });
    const escaped = (/** @type {KeyboardEvent} */ { key }) => {
      if (key === "Escape" && this.element.open) {
        if (this.#items.contains(document.activeElement)) {
          this.#opener.focus();
        }
        this.element.open = false;
      }
    };
    addEventListener("keydown", escaped, { signal: until });
  }

  /** @param {...HTMLElement} items */
  add(...items) {
    this.#items.append(...items.filter((item) => item.parentNode !== this.#items));
  }
}
