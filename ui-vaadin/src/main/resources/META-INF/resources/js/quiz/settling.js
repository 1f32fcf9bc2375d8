/**
 * A phase ends when others decide, so a tap or a key may be on its way to what has just gone. New controls therefore take
 * nothing until they could have been seen, the keys have rested, and a finger that was down has been lifted.
 */

const UNREAD_MILLIS = 500;
/** A tap's click follows the lifting of the finger. */
const CLICK_MILLIS = 100;

export class Settling {
  #desk;
  #timer = 0;
  #held = false;
  #due = false;

  /**
   * @param {HTMLElement} desk its element marked `data-focus` takes the keyboard afterwards
   * @param {AbortSignal} until
   */
  constructor(desk, until) {
    this.#desk = desk;
    const options = { capture: true, signal: until };
    addEventListener("keydown", () => desk.inert && this.begin(), options);
    addEventListener("pointerdown", () => (this.#held = true), options);
    // A menu, or a locked screen, can swallow the lifting.
    for (const type of ["pointerup", "pointercancel", "contextmenu", "visibilitychange"]) {
      addEventListener(type, () => this.#lift(), options);
    }
  }

  begin() {
    this.#desk.inert = true;
    this.#endIn(UNREAD_MILLIS);
  }

  #lift() {
    this.#held = false;
    if (this.#due) {
      this.#endIn(CLICK_MILLIS);
    }
  }

  /** @param {number} millis */
  #endIn(millis) {
    clearTimeout(this.#timer);
    this.#due = false;
    this.#timer = setTimeout(() => {
      this.#due = this.#held;
      if (!this.#held) {
        this.#desk.inert = false;
        /** @type {HTMLElement | null} */ (this.#desk.querySelector("[data-focus]"))?.focus();
      }
    }, millis);
  }
}
