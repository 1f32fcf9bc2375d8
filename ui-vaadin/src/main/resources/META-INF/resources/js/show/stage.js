/**
 * The dark stage that fills a projector: a title and a status above, the scene, and tools below. Its styles, and those
 * of everything else in this folder, come with css/projector.css. A page that is no stage needs only css/show/parts.css.
 */

import { el } from "../dom.js";
import { muteButton } from "./mute-button.js";

export class Stage {
  title = el("h1");
  status = el("p", { class: "projector-status" });
  #scene = el("div", { class: "projector-stage" });

  /**
   * @param {HTMLElement} host becomes the stage
   * @param {AbortSignal} until
   * @param {{notes?: HTMLElement[], tools?: HTMLElement[]}} foot what stands before the mute button, and after it
   */
  constructor(host, until, { notes = [], tools = [] }) {
    host.classList.add("show-stage");
    host.replaceChildren(
      el("div", { class: "projector-head" }, this.title, this.status),
      this.#scene,
      el("div", { class: "row projector-foot" }, ...notes, muteButton(until), ...tools),
    );
    host.addEventListener("click", giveSpaceBack, { signal: until });
  }

  /**
   * Parts that are on the stage already stay as they are.
   * @param {...HTMLElement} parts
   */
  set(...parts) {
    const shown = this.#scene.children;
    if (parts.length !== shown.length || parts.some((part, index) => part !== shown[index])) {
      this.#scene.replaceChildren(...parts);
    }
  }
}

/** @param {string} text */
export function message(text) {
  return el("p", { class: "message" }, text);
}

/**
 * A button that was clicked would keep the focus, and with it the Space that is meant for the next button.
 * @param {MouseEvent} event
 */
function giveSpaceBack({ detail }) {
  const focused = document.activeElement;
  if (detail > 0 && focused instanceof HTMLElement && focused.matches("button, summary")) {
    focused.blur();
  }
}
