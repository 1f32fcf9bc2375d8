/** The way in, and the names of those who have taken it. */

import { counted } from "../contests/contest.js";
import { el, say } from "../dom.js";
import { nameTag } from "./colours.js";

/** What a tag's edges and the gap after it take, in letters. */
const MARGIN_LETTERS = 3;

/**
 * Make it once, so that the QR code does not blink.
 * @param {{code: string, url: string, qr: string}} door `qr` is the address of the picture
 */
export function invitation({ code, url, qr }) {
  const address = `${url.replace(/^http:\/\//, "").replace(/\/[^/]*\/[^/]*$/, "")}/contests`;
  return el(
    "div",
    { class: "invitation" },
    el("img", { src: qr, alt: `QR code for ${url}` }),
    el("span", { class: "invitation-address" }, address),
    el("span", { class: "invitation-code" }, code),
  );
}

/** Each name keeps its element, so that only a newcomer's pops in. */
export class Crowd {
  #heading = el("h2");
  #list = el("ul", { class: "crowd" });
  element = el("div", { class: "panel" }, this.#heading, this.#list);
  /** @type {Map<string, HTMLElement>} */
  #shown = new Map();
  #total = Infinity;
  #onJoin;

  /** @param {() => void} [onJoin] hears when the crowd has grown */
  constructor(onJoin) {
    this.#onJoin = onJoin;
  }

  /**
   * @param {string[]} names the latest first
   * @param {number} total
   */
  show(names, total) {
    for (const [name, item] of this.#shown) {
      if (!names.includes(name)) {
        item.remove();
        this.#shown.delete(name);
      }
    }
    for (const name of names.filter((name) => !this.#shown.has(name)).reverse()) {
      const item = el("li", {}, nameTag(name));
      this.#shown.set(name, item);
      this.#list.prepend(item);
    }
    // The names fill an area, so their size goes with the root of how many letters they have.
    const letters = names.reduce((sum, name) => sum + name.length + MARGIN_LETTERS, 1);
    this.#list.style.setProperty("--crowding", Math.sqrt(letters).toFixed(1));
    say(this.#heading, total === 0 ? "Waiting for players" : `${counted(total, "player")} joined`);
    this.#list.dataset.more = total > names.length ? `+${total - names.length}` : "";
    if (total > this.#total) {
      this.#onJoin?.();
    }
    this.#total = total;
  }
}
