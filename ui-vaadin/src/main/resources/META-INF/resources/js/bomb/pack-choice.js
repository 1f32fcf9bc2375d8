/** The choice of code pack, which this browser remembers. */

import { el } from "../dom.js";
import { inBrowser } from "../storage.js";

const REMEMBERED = "bomb.pack";

export class PackChoice {
  element;
  #select = el("select");

  /** @param {string[]} packs the default first */
  constructor(packs) {
    const remembered = inBrowser.get(REMEMBERED);
    this.#select.append(...packs.map((pack) => new Option(pack, pack, false, pack === remembered)));
    this.#select.addEventListener("change", () => inBrowser.set(REMEMBERED, this.pack));
    this.element = el("label", { class: "bomb-pack" }, "Codes", this.#select);
  }

  get pack() {
    return this.#select.value;
  }
}
