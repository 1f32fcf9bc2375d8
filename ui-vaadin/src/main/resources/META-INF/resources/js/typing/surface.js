/** Where a player types: the timer, the lines, the field that takes the keys, and warnings. It outlives each game. */

import { el, say } from "../dom.js";
import { KeyField } from "../keys/field.js";
import { Lines } from "./lines.js";

/** @import { Round } from "./round.js" */

/**
 * @typedef {object} Listener
 * @property {(key: string, at: number) => void} press
 * @property {(key: string) => boolean} expects
 */

export class Surface {
  lines = new Lines();
  /** @type {Listener | undefined} The game that gets the keys. */
  #listener;
  #timer = el("div", { class: "timer", role: "timer" });
  #countdown = el("p", { class: "countdown", role: "status" });
  #capsLock = el("span", { class: "warning caps-lock", hidden: "" }, "Caps Lock is on");
  #offline = el("span", { class: "warning offline", hidden: "" }, "No connection. Keep typing: your keys are kept.");
  #field = new KeyField({
    label: "Type the text here",
    onKey: (key, at) => this.#listener?.press(key, at),
    onComposing: (text) => this.lines.showComposition(text),
    onCapsLock: (on) => this.#capsLock.toggleAttribute("hidden", !on),
    onFocus: (focused) => this.#showFocus(focused),
  });
  #page = el(
    "div",
    { class: "surface-page" },
    this.lines.element,
    this.#countdown,
    el("p", { class: "veil" }, "Click here or press any key to type"),
    this.#field.element,
  );
  element = el(
    "section",
    { class: "surface", "aria-label": "Typing" },
    el("div", { class: "surface-top" }, this.#timer, el("div", { role: "status" }, this.#capsLock, this.#offline)),
    this.#page,
  );

  /** @param {AbortSignal} until */
  constructor(until) {
    this.lines.element.id = "text-to-type";
    this.#field.element.setAttribute("aria-describedby", this.lines.element.id);
    this.#field.wakeOnAnyKey((key) => this.#listener?.expects(key) ?? false, until);
    document.addEventListener("keydown", keepSpaceFromScrolling, { signal: until });
    document.addEventListener("pointermove", (event) => event.movementX && this.showTyping(false), { signal: until });
    until.addEventListener("abort", () => this.showTyping(false));
  }

  focus() {
    this.#field.focus();
  }

  /**
   * @param {Listener} listener
   * @param {Round} round
   */
  take(listener, round) {
    this.#listener = listener;
    this.element.classList.add("ready");
    this.showConnection(true);
    this.lines.show(round);
  }

  release() {
    this.#listener = undefined;
    this.element.classList.remove("ready");
    this.showTyping(false);
  }

  /** @param {string} text */
  showTime(text) {
    say(this.#timer, text);
  }

  /** @param {number} seconds left until a race's signal; the text is hidden until there are none */
  showCountdown(seconds) {
    say(this.#countdown, seconds > 0 ? String(seconds) : "");
    this.element.classList.toggle("counting-down", seconds > 0);
  }

  /** @param {boolean} connected */
  showConnection(connected) {
    this.#offline.hidden = connected;
  }

  /**
   * While keys come, the style sheet hides all but the text and the timer.
   * @param {boolean} typing
   */
  showTyping(typing) {
    document.body.toggleAttribute("data-typing", typing);
  }

  /** @param {boolean} focused */
  #showFocus(focused) {
    this.#page.classList.toggle("unfocused", !focused);
    if (!focused) {
      this.showTyping(false);
    }
  }
}

/** @param {KeyboardEvent} event */
function keepSpaceFromScrolling(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.key === " " && !target.closest("input, textarea, select, button, summary")) {
    event.preventDefault();
  }
}
