/** Where a player types: the timer, the lines, the field that takes the keys, and warnings. It outlives each game. */

import { el, say } from "../dom.js";
import { isConverted, isIncomplete } from "../keys/characters.js";
import { KeyField } from "../keys/field.js";
import { holdFocus, keepInSight } from "../keys/focus.js";
import { KeyboardPrompt } from "./keyboard-prompt.js";
import { Lines } from "./lines.js";

/** @import { Aim } from "../keys/reader.js" */
/** @import { Round } from "./round.js" */

/**
 * @typedef {object} Listener
 * @property {Aim} aim
 * @property {boolean} started
 * @property {boolean} isAstray
 * @property {(pending: string, at: number) => void} compose
 * @property {(key: string, at: number) => void} press
 */

const HOW_TO_FINISH = "The last word is wrong. Fix it, or press Space to finish.";

export class Surface {
  lines = new Lines();
  element;
  /** @type {Listener | undefined} The game that gets the keys. */
  #listener;
  #timer = el("div", { class: "timer", role: "timer" });
  #speed = el("div", { class: "live-wpm" });
  #countdown = el("p", { class: "countdown", role: "status" });
  #capsLock = el("span", { class: "warning caps-lock", hidden: "" }, "Caps Lock is on");
  #offline = el("span", { class: "warning offline", hidden: "" }, "No connection. Keep typing: your keys are kept.");
  #howToFinish = el("p", { class: "how-to-finish", role: "status" });
  #field;
  #prompt;
  #page;
  #bringIntoSight;

  /** @param {AbortSignal} until */
  constructor(until) {
    const field = new KeyField(
      {
        label: "Type the text here",
        aim: () => this.#listener?.aim,
        onKey: (key, at) => this.#listener?.press(key, at),
        onPending: (text, at) => this.#listener?.compose(text, at),
        wakesWith: (key) => key === "backspace" && this.#listener?.isAstray === true,
        onCapsLock: (on) => this.#capsLock.toggleAttribute("hidden", !on),
        onFocus: (focused) => this.#showFocus(focused),
      },
      until,
    );
    this.#field = field;
    this.#prompt = new KeyboardPrompt(field.element);
    const veil = el("p", { class: "veil" }, "Click here or press any key to type");
    this.#page = el("div", { class: "surface-page" }, this.lines.element, this.#countdown, veil, field.element);
    const warnings = el("div", { role: "status" }, this.#capsLock, this.#offline);
    this.element = el(
      "section",
      { class: "surface", "aria-label": "Typing" },
      el("div", { class: "surface-top" }, this.#timer, this.#speed, field.composition, warnings),
      this.#page,
      this.#howToFinish,
      this.#prompt.element,
    );
    this.lines.element.id = "text-to-type";
    field.element.setAttribute("aria-describedby", this.lines.element.id);
    this.#bringIntoSight = keepInSight(this.element, "start", field.element, until);
    holdFocus(() => this.#listener?.started === true || this.element.matches(".counting-down"), until);
    document.addEventListener("keydown", keepSpaceFromScrolling, { signal: until });
    document.addEventListener("pointermove", (event) => isMouseMoving(event) && this.showTyping(false), {
      signal: until,
    });
    document.addEventListener("click", ignoreUnseenClick, { capture: true, signal: until });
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
    this.#field.clear();
    this.#listener = listener;
    this.element.classList.add("ready");
    this.showConnection(true);
    this.show(round);
    requestAnimationFrame(this.#bringIntoSight);
  }

  /** @param {Round} round */
  show(round) {
    this.advise(round, "");
    this.lines.show(round);
  }

  /**
   * A last letter that waits for its accent looks finished to one who does not see that it needs one.
   * @param {Round} round
   * @param {string} pending
   */
  advise(round, pending) {
    const lacksAccent =
      round.isInLastWord && /^\p{L}$/u.test(pending) && !isConverted(pending) && isIncomplete(pending, round.aim.due);
    say(this.#howToFinish, round.isStuckAtEnd || lacksAccent ? HOW_TO_FINISH : "");
  }

  askForKeyboard() {
    this.#prompt.ask();
    this.#bringIntoSight();
  }

  release() {
    this.#listener = undefined;
    say(this.#howToFinish, "");
    this.element.classList.remove("ready");
    this.showTyping(false);
  }

  /** @param {string} text */
  showTime(text) {
    say(this.#timer, text);
  }

  /** @param {number} wpm shown to those who have asked for it */
  showSpeed(wpm) {
    say(this.#speed, `${Math.round(wpm)} WPM`);
  }

  /** @param {number} seconds left until a race's signal; the text is hidden until there are none */
  showCountdown(seconds) {
    say(this.#countdown, seconds > 0 ? String(seconds) : "");
    this.element.classList.toggle("counting-down", seconds > 0);
  }

  /** @param {boolean} connected */
  showConnection(connected) {
    this.#offline.hidden = connected;
    // A phone has no room for both.
    this.#speed.hidden = !connected;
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

/**
 * A finger always moves a little as it taps, and must not uncover what it is about to hit.
 * @param {PointerEvent} event
 */
function isMouseMoving({ pointerType, movementX }) {
  return pointerType === "mouse" && movementX !== 0;
}

/**
 * A mouse that moves uncovers the controls. A palm on the touchpad clicks without moving, on what it cannot see.
 * @param {MouseEvent} event
 */
function ignoreUnseenClick(event) {
  const isUnseen = (/** @type {EventTarget} */ part) =>
    part instanceof Element && getComputedStyle(part).opacity === "0";
  const control = /** @type {Element} */ (event.target).closest("[data-typing] :is(a, button)");
  if (control && event.detail > 0 && event.composedPath().some(isUnseen)) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/** @param {KeyboardEvent} event */
function keepSpaceFromScrolling(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.key === " " && !target.closest("input, textarea, select, button, summary")) {
    event.preventDefault();
  }
}
