/** Shows a code with combining marks. Cut anywhere, it would fall apart, so it stays whole and its progress goes below it. */

import { el, say } from "../dom.js";

/** @import { Raid } from "./rules.js" */

export class WholeCode {
  #code = el("span", { class: "bomb-whole-code" });
  #typed = el("span", { class: "bomb-whole-typed", "aria-hidden": "true" });
  element = el("span", { class: "bomb-whole", dir: "auto" }, this.#code, this.#typed);

  /** @param {Raid} raid */
  show({ typed, code }) {
    say(this.#code, typed + code);
    say(this.#typed, typed);
    this.element.style.setProperty("--done", String([...typed].length / [...(typed + code)].length));
  }
}
