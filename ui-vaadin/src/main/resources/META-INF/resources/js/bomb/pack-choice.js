/** The choice of code pack, which this browser remembers. */

import { el } from "../dom.js";
import { quietly } from "../keys/backlog.js";

const REMEMBERED = "typeathon.bomb.pack";

export class PackChoice {
  element;
  #select = el("select");

  /** @param {string[]} packs the default first */
  constructor(packs) {
    const remembered = quietly(() => localStorage.getItem(REMEMBERED));
    this.#select.append(...packs.map((pack) => new Option(pack, pack, false, pack === remembered)));
    this.#select.addEventListener("change", () => quietly(() => localStorage.setItem(REMEMBERED, this.pack)));
    this.element = el("label", { class: "bomb-pack" }, "Codes", this.#select);
  }

  get pack() {
    return this.#select.value;
  }
}
