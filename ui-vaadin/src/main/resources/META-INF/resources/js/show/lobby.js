/** The way in, and the names of those who have taken it. */

import { el, say } from "../dom.js";
import { nameTag } from "./colours.js";

/** Past these counts, names are set smaller so that all of them fit. */
const CROWDS = [6, 14, 30, 44];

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
    this.#list.dataset.size = String(CROWDS.filter((most) => names.length > most).length);
    const joined = `${total} ${total === 1 ? "player" : "players"} joined`;
    say(this.#heading, total === 0 ? "Waiting for players" : joined);
    this.#list.dataset.more = total > names.length ? `+${total - names.length}` : "";
    if (total > this.#total) {
      this.#onJoin?.();
    }
    this.#total = total;
  }
}
