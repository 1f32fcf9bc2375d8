/**
 * One word on the screen. It is plain text until a caret reaches it, which keeps a new text quick to lay out. From then
 * on painting changes only the letters whose state has changed.
 */

import { el, say } from "../dom.js";
import { same } from "./round.js";

export class Word {
  element;
  #characters;
  /** @type {HTMLElement[]} The word's own letters, then any extra ones. */
  #letters = [];
  /** @type {HTMLElement | undefined} */
  #space;

  /** @param {string} text */
  constructor(text) {
    this.#characters = [...text];
    this.element = el("span", { class: "word" }, `${text} `);
  }

  /** The columns that it takes, with its space. */
  get length() {
    return this.#characters.length + 1;
  }

  /**
   * @param {string[]} typed
   * @param {boolean} failed whether the word was left wrong
   */
  paint(typed, failed) {
    const space = this.#splitIntoLetters();
    const letters = typed.filter((character) => !same(character, " "));
    const count = Math.max(letters.length, this.#characters.length);
    for (const extra of this.#letters.splice(count)) {
      extra.remove();
    }
    for (let place = 0; place < count; place++) {
      this.#letters[place] ??= this.element.insertBefore(el("span"), space);
      const expected = this.#characters[place];
      say(this.#letters[place], expected ?? letters[place]);
      setClass(this.#letters[place], stateOf(letters[place], expected));
    }
    setClass(this.element, failed ? "word failed" : "word");
  }

  /**
   * The letter that stands after a caret with this many characters before it.
   * @param {number} place
   */
  letterAt(place) {
    const space = this.#splitIntoLetters();
    return this.#letters[place] ?? space;
  }

  /** @returns {HTMLElement} the space after the letters */
  #splitIntoLetters() {
    if (!this.#space) {
      this.#space = el("span", {}, " ");
      this.#letters = this.#characters.map((character) => el("span", {}, character));
      this.element.replaceChildren(...this.#letters, this.#space);
    }
    return this.#space;
  }
}

/**
 * @param {string | undefined} typed
 * @param {string | undefined} expected
 */
function stateOf(typed, expected) {
  if (typed === undefined) {
    return "";
  }
  if (expected === undefined) {
    return "extra";
  }
  return same(typed, expected) ? "right" : "wrong";
}

/**
 * @param {Element} element
 * @param {string} name
 */
function setClass(element, name) {
  if (element.className !== name) {
    element.className = name;
  }
}
