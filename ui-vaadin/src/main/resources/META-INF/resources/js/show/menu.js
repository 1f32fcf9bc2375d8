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
    this.element.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") {
        this.element.open = false;
        this.#opener.focus();
      }
    });
  }

  /** @param {...HTMLElement} items */
  add(...items) {
    this.#items.append(...items.filter((item) => item.parentNode !== this.#items));
  }
}
