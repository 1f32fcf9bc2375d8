/**
 * Drops the presses that reach a step which has come at a moment that the player did not choose, such as the end of an
 * answer that the timer cut short. Double presses are dropped on every page, by page/double-press.js.
 */

const UNREAD_MILLIS = 500;

export class StrayPresses {
  #unreadUntil = 0;

  /**
   * @param {HTMLElement} host
   * @param {AbortSignal} until
   */
  constructor(host, until) {
    for (const type of ["keydown", "mousedown", "click"]) {
      host.addEventListener(type, (event) => this.#hear(event), { capture: true, signal: until });
    }
  }

  /** They are dropped until the hands have rested for a moment. */
  expect() {
    this.#unreadUntil = performance.now() + UNREAD_MILLIS;
  }

  /** @param {Event} event */
  #hear(event) {
    if (performance.now() >= this.#unreadUntil) {
      return;
    }
    // What is typed into the new step's field is meant for it, and so is the Enter that follows.
    if (event instanceof KeyboardEvent && event.key.length === 1 && event.target instanceof HTMLInputElement) {
      this.#unreadUntil = 0;
      return;
    }
    this.expect();
    // A buzzer's key must work at once. It makes a click that has no count.
    const presses = event instanceof KeyboardEvent ? /^(Enter| )$/.test(event.key) : Reflect.get(event, "detail") > 0;
    if (presses) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
}
