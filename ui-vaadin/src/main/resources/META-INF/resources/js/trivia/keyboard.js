/** Lets keys press the desk's buttons, and keeps a key that was held down from acting on the next desk too. */

export class Keyboard {
  #desk;
  /** The keys that have pressed a button, for as long as they repeat. */
  #spent = new Set(["Enter"]);

  /** @param {HTMLElement} desk */
  constructor(desk) {
    this.#desk = desk;
  }

  /** @param {KeyboardEvent} event */
  handleEvent(event) {
    if (event.repeat) {
      if (this.#spent.has(event.key)) {
        event.preventDefault();
      }
      return;
    }
    if (event.key !== "Enter") {
      this.#spent.delete(event.key);
    }
    const shortcut = event.ctrlKey || event.metaKey || event.altKey ? undefined : this.#buttonFor(event);
    if (shortcut) {
      event.preventDefault();
      this.#spent.add(event.key);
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
