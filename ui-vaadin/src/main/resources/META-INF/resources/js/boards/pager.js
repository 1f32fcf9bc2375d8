/** The buttons under a long list, and the place in it. */

import { button, el, say } from "../dom.js";

export class Pager {
  #size;
  #offset;
  #turned;
  #place = el("span", { class: "muted" });
  #back = button("Previous", () => this.#turnTo(this.#offset - this.#size), { class: "button" });
  #on = button("Next", () => this.#turnTo(this.#offset + this.#size), { class: "button" });
  element = el("div", { class: "pager", "data-repeatable": "", hidden: "" }, this.#back, this.#place, this.#on);

  /**
   * @param {number} size the rows on a page
   * @param {(offset: number) => void} turned
   * @param {number} [offset] the first row shown
   */
  constructor(size, turned, offset = 0) {
    this.#offset = offset;
    this.#size = size;
    this.#turned = turned;
  }

  get query() {
    return { limit: String(this.#size), offset: String(this.#offset) };
  }

  reset() {
    this.#offset = 0;
  }

  /** @param {number} total the length of the whole list */
  show(total) {
    if (this.#offset > 0 && this.#offset >= total) {
      this.#turnTo(Math.floor(Math.max(total - 1, 0) / this.#size) * this.#size);
    }
    const last = Math.min(this.#offset + this.#size, total);
    say(this.#place, `${this.#offset + 1}–${last} of ${total}`);
    this.#back.disabled = this.#offset === 0;
    this.#on.disabled = last === total;
    this.element.hidden = total <= this.#size;
  }

  /** @param {number} offset */
  #turnTo(offset) {
    this.#offset = Math.max(offset, 0);
    this.#turned(this.#offset);
  }
}
