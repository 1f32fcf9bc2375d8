/**
 * One intention is one action: the second half of a double click or a double Enter is dropped before any listener hears it,
 * whatever has appeared under the pointer or taken the focus since. Controls inside `data-repeatable` are left alone.
 */

import { unansweredPosts } from "../api.js";
import { flowAnswered, isCutOff, isFlows, nextMoment } from "./flow.js";

/** The longest gap in a double click, by the default of most systems. */
const DOUBLE_MILLIS = 500;
/** Nobody has read a late answer, and acted on it, sooner than this. */
const REACTION_MILLIS = 300;
/** A download or a cancelled navigation also starts as if the page were leaving, and nothing tells of its end. */
const LEAVING_MILLIS = 10_000;
const SAME_SPOT_PIXELS = 20;
/** Only this key code marks the Enter that has just committed a composition in Safari. */
const USED_BY_INPUT_METHOD = 229;
const CONTROLS = "button, a[href], vaadin-button";

/** A click on a control, or an Enter, from when it is made until the server has answered it. */
export class Press {
  answered = false;
  /** Whether the connection failed while it was unanswered, so that the server may or may not have acted on it. */
  interrupted = false;
  #echoesUntil = performance.now() + DOUBLE_MILLIS;
  #leavingUntil = 0;
  /** @type {{x: number, y: number} | "key" | null} */
  #spot;

  /**
   * @param {Element} target
   * @param {{x: number, y: number} | "key"} spot
   */
  constructor(target, spot) {
    this.target = target;
    /** A form is one control, whether it is sent by its button or by Enter in a field. */
    this.control = (target.closest("a") ? null : target.closest(".form")) ?? target;
    this.#spot = spot;
  }

  async awaitAnswer() {
    const earlier = new Set(unansweredPosts);
    // While the connection is down, Flow holds a press back, so that it cannot have reached the server.
    const isSent = isFlows(this.control) && !isCutOff();
    await nextMoment();
    await Promise.all([...unansweredPosts].filter((post) => !earlier.has(post)));
    if (isFlows(this.control)) {
      await flowAnswered(() => {
        this.interrupted = isSent;
      });
    }
    this.answered = true;
    this.#echoesUntil = Math.max(this.#echoesUntil, performance.now() + REACTION_MILLIS);
  }

  /** The page stays alive while the one that the press led to is loading. */
  leavePage() {
    const isTheCause = !this.answered || performance.now() < this.#echoesUntil;
    this.#leavingUntil = isTheCause ? performance.now() + LEAVING_MILLIS : 0;
  }

  /** The person has typed something since, so that their next press is no echo of this one. */
  moveOn() {
    this.#spot = null;
    this.#leavingUntil = 0;
  }

  /** @param {Press} next */
  isRepeatedBy(next) {
    const busy = !this.answered || performance.now() < this.#leavingUntil;
    return (
      (busy && next.control === this.control && isFlows(this.control)) ||
      ((busy || performance.now() < this.#echoesUntil) && this.#isAt(next.#spot))
    );
  }

  /** @param {{x: number, y: number} | "key" | null} spot */
  #isAt(spot) {
    const own = this.#spot;
    return own && spot && own !== "key" && spot !== "key"
      ? Math.hypot(own.x - spot.x, own.y - spot.y) <= SAME_SPOT_PIXELS
      : own === spot;
  }
}

/** @param {(press: Press) => void} onPress hears each press that is let through */
export function dropDoublePresses(onPress) {
  /** @type {Press | undefined} */
  let last;

  /**
   * @param {Event} event
   * @param {Press} press
   * @param {boolean} counts whether it is a press in its own right, and not only something that could echo one
   */
  function screen(event, press, counts) {
    const isHeld = event instanceof KeyboardEvent && event.repeat;
    const mayRepeat = [press, last].every((each) => each?.target.closest("[data-repeatable]"));
    if (!mayRepeat && (isHeld || last?.isRepeatedBy(press))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (counts) {
      last = press;
      press.awaitAnswer();
      onPress(press);
    }
  }

  /** @param {MouseEvent} event */
  function pointed(event) {
    // A click that a key or a script makes has no count.
    if (event.detail > 0 && event.button === 0 && event.target instanceof Element) {
      const control = event.target.closest(CONTROLS);
      const press = new Press(control ?? document.body, { x: event.clientX, y: event.clientY });
      screen(event, press, event.type === "click" && control !== null);
    }
  }

  /** @param {KeyboardEvent} event */
  function keyed(event) {
    const target = event.target instanceof Element ? event.target : document.body;
    const isEnter = event.key === "Enter" && !event.isComposing && event.keyCode !== USED_BY_INPUT_METHOD;
    const presses = target.closest(CONTROLS) ? isEnter || event.key === " " : isEnter && !hasOwnEnter(target);
    if (presses) {
      screen(event, new Press(target.closest(CONTROLS) ?? target, "key"), true);
    } else {
      last?.moveOn();
    }
  }

  addEventListener("mousedown", pointed, true);
  addEventListener("click", pointed, true);
  addEventListener("keydown", keyed, true);
  addEventListener("input", () => last?.moveOn(), true);
  addEventListener("beforeunload", () => last?.leavePage());
  addEventListener("pageshow", () => last?.moveOn());
}

/**
 * Enter makes a new line there, or opens a list and picks from it.
 * @param {Element} target
 */
function hasOwnEnter(target) {
  return target.matches("textarea, [aria-haspopup], [role=option]");
}
