/**
 * One word on the screen. It is plain text until a caret reaches it, which keeps a new text quick to lay out. From then
 * on painting changes only the letters whose state has changed.
 */

import { el, say } from "../dom.js";

/** @import { Direction } from "./direction.js" */
/** @import { WordRules } from "./rules.js" */

/** @type {Record<Direction, Direction>} */
const OTHER = { ltr: "rtl", rtl: "ltr" };

export class Word {
  element;
  /** What stands in the line: the word, or its embedding in a phrase that runs against the text. */
  node;
  #same;
  #direction;
  #characters;
  /** @type {HTMLElement[]} The word's own letters, then any extra ones. */
  #letters = [];
  /** @type {HTMLElement | undefined} */
  #space;

  /**
   * @param {string} text
   * @param {WordRules} rules
   * @param {Direction} direction the text's
   * @param {boolean} against whether the word is part of a phrase that runs the other way
   */
  constructor(text, rules, direction, against) {
    this.#same = rules.same;
    this.#direction = against ? OTHER[direction] : direction;
    this.#characters = [...text];
    this.element = el("span", { class: "word" }, `${text} `);
    this.node = against ? el("span", { class: "against", dir: this.#direction }, this.element) : this.element;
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
    const letters = typed.filter((character) => !this.#same(character, " "));
    const count = Math.max(letters.length, this.#characters.length);
    for (const extra of this.#letters.splice(count)) {
      extra.remove();
    }
    for (let place = 0; place < count; place++) {
      this.#letters[place] ??= this.element.insertBefore(el("span"), space);
      const expected = this.#characters[place];
      say(this.#letters[place], expected ?? letters[place]);
      setClass(this.#letters[place], stateOf(letters[place], expected, this.#same));
    }
    setClass(this.element, failed ? "word failed" : "word");
  }

  /**
   * Where a caret stands with this many characters before it: at the edge where the next one begins. Digits run left to
   * right in any text, so a letter's direction is read from where the browser has put its neighbours.
   * @param {number} place
   */
  caretAt(place) {
    const space = this.#splitIntoLetters();
    const letter = this.#letters[place] ?? space;
    const [before, after] = [this.#letters[place - 1], this.#letters[place + 1]];
    const direction = flowOf(before, letter) ?? flowOf(letter, after) ?? this.#direction;
    return {
      x: this.element.offsetLeft + letter.offsetLeft + (direction === "rtl" ? letter.offsetWidth : 0),
      y: this.element.offsetTop + letter.offsetTop,
    };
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
 * @param {HTMLElement | undefined} first
 * @param {HTMLElement | undefined} second
 * @returns {Direction | undefined} none if the two letters do not stand side by side
 */
function flowOf(first, second) {
  if (!first?.offsetWidth || !second?.offsetWidth) {
    return undefined;
  }
  if (Math.abs(first.offsetLeft + first.offsetWidth - second.offsetLeft) <= 1) {
    return "ltr";
  }
  return Math.abs(second.offsetLeft + second.offsetWidth - first.offsetLeft) <= 1 ? "rtl" : undefined;
}

/**
 * @param {string | undefined} typed
 * @param {string | undefined} expected
 * @param {WordRules["same"]} same
 */
function stateOf(typed, expected, same) {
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
