/** Lets keys press the desk's buttons, and keeps a key that was held down from acting on the next desk too. */

export class Keyboard {
  #desk;
  /** @type {EventTarget | null} what had the focus when the latest key went down */
  #pressedOn = null;

  /** @param {HTMLElement} desk */
  constructor(desk) {
    this.#desk = desk;
  }

  /** @param {KeyboardEvent} event */
  handleEvent(event) {
    if (event.repeat) {
      if (event.target !== this.#pressedOn && (event.key.length === 1 || event.key === "Enter")) {
        event.preventDefault();
      }
      return;
    }
    this.#pressedOn = event.target;
    const shortcut = event.ctrlKey || event.metaKey || event.altKey ? undefined : this.#buttonFor(event);
    if (shortcut) {
      event.preventDefault();
      shortcut.click();
    }
  }

  /**
   * A keyboard without Latin letters is read by where its keys are.
   * @param {KeyboardEvent} event
   */
  #buttonFor({ key, code }) {
    const letter = /^\P{ASCII}$/u.test(key) ? code.replace("Key", "") : key.toUpperCase();
    return [...this.#desk.querySelectorAll("button")].find((each) => each.getAttribute("aria-keyshortcuts") === letter);
  }
}
