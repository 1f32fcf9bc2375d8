/**
 * The browser's copy of the word rules, so that each key shows at once. The server's copy gives the score that counts;
 * both run the same file of cases.
 */

import { wordRules } from "./rules.js";

/** @import { Aim } from "../keys/reader.js" */

const CLOCKED_MODES = ["timed", "sudden-death", "correction"];
const MOST_EXTRA_LETTERS = 20;

/** @typedef {"right" | "wrong" | "deleted" | "ignored"} Outcome */

/**
 * @typedef {object} Rules
 * @property {string} mode
 * @property {string} text
 * @property {number} [seconds]
 * @property {number} [startsAt] the time of a race's signal
 * @property {number} [rules] their version; 1 if it is not given
 */

/**
 * @typedef {object} Figures
 * @property {number} millis
 * @property {number} wpm
 * @property {number} raw
 * @property {number} accuracy
 * @property {number} mistakes
 */

export class Round {
  /** @type {string[][]} What stands typed in each word so far, with the space that left it. */
  typed = [[]];
  /** @type {Set<number>} The words that had a mistake, repaired or not. */
  mistyped = new Set();
  /** @type {number | undefined} */
  startedAt;
  /** @type {number | undefined} The game's length, once it has ended. */
  endedAfter;
  #text;
  #suddenDeath;
  #timeRanOut = false;
  #right = 0;
  #mistakes = 0;
  /** For each word so far, the characters of the words before it, so that the figures cost the same all through a game. */
  #before = [{ credited: 0, standing: 0 }];

  /** @param {Rules} rules */
  constructor({ mode, text, seconds, startsAt, rules }) {
    this.#text = text;
    this.rules = wordRules(rules);
    this.words = text.normalize("NFC").split(this.rules.space).filter(Boolean);
    this.limit = CLOCKED_MODES.includes(mode) && seconds ? seconds * 1000 : undefined;
    this.startedAt = startsAt ?? undefined;
    this.#suddenDeath = mode === "sudden-death";
  }

  /** The word that the caret is in. */
  get index() {
    return this.typed.length - 1;
  }

  get ended() {
    return this.endedAfter !== undefined;
  }

  /**
   * A word's characters and the space after it, which the last word of a finite text does not have.
   * @param {number} index
   */
  target(index) {
    const isOpenEnded = this.limit === undefined && index === this.words.length - 1;
    return [...this.words[index], ...(isOpenEnded ? [] : [" "])];
  }

  /** @param {string} key */
  expects(key) {
    return this.rules.same(key, this.target(this.index)[this.typed[this.index].length]);
  }

  /** @returns {Aim} */
  get aim() {
    const word = this.words[this.index];
    const due = [...word].slice(this.typed[this.index].length).join("");
    return { expects: (character) => this.expects(character), text: this.#text, word, due };
  }

  /** Whether the current word holds a wrong character. */
  get isAstray() {
    return !this.#isRightSoFar(this.index);
  }

  /** Whether the word that the caret is in ends the game. */
  get isInLastWord() {
    return !this.ended && this.limit === undefined && this.index === this.words.length - 1;
  }

  /** Whether the text is at its last word, which cannot end the game as it stands. */
  get isStuckAtEnd() {
    const { index } = this;
    if (!this.isInLastWord) {
      return false;
    }
    const byCharacter = this.rules.creditsEachCharacter(this.words[index]);
    return byCharacter ? this.typed[index].length >= this.target(index).length : this.isAstray;
  }

  /** @param {number} index */
  isExact(index) {
    return this.typed[index].length === this.target(index).length && this.#isRightSoFar(index);
  }

  /**
   * Lets time pass, which ends a clocked game once its limit is behind.
   * @param {number} millis
   */
  reach(millis) {
    if (!this.ended && this.limit && this.startedAt !== undefined && millis - this.startedAt > this.limit) {
      this.endedAfter = this.limit;
      this.#timeRanOut = true;
    }
  }

  /**
   * @param {number} millis
   * @param {string} key
   * @returns {Outcome}
   */
  press(millis, key) {
    this.reach(millis);
    if (this.ended || millis < (this.startedAt ?? 0)) {
      return "ignored";
    }
    return key === "backspace" || key === "delete-word" ? this.#delete(key) : this.#type(millis, key.normalize("NFC"));
  }

  /**
   * @param {number} [millis] how long the game has run, if it has not ended
   * @returns {Figures}
   */
  figures(millis = this.endedAfter ?? 0) {
    const perMinute = (/** @type {number} */ characters) => (characters * 12_000) / Math.max(millis, 1000);
    const { credited, standing } = this.#upTo(this.index);
    const all = this.#right + this.#mistakes;
    return {
      millis,
      wpm: perMinute(credited),
      raw: perMinute(standing),
      accuracy: all ? (100 * this.#right) / all : 0,
      mistakes: this.#mistakes,
    };
  }

  /** @param {number} index the last word that counts */
  #upTo(index) {
    const { credited, standing } = this.#before[index];
    return { credited: credited + this.#creditOf(index), standing: standing + this.typed[index].length };
  }

  /** @param {number} index */
  #creditOf(index) {
    const countsInPart = index === this.index && (!this.ended || this.#timeRanOut);
    const counts =
      this.rules.creditsEachCharacter(this.words[index]) ||
      (countsInPart ? this.#isRightSoFar(index) : this.isExact(index));
    return counts ? this.#rightIn(index) : 0;
  }

  /** @param {number} index */
  #isTypedOut(index) {
    const isFull = this.typed[index].length === this.target(index).length;
    return isFull && (this.rules.creditsEachCharacter(this.words[index]) || this.#isRightSoFar(index));
  }

  /** @param {number} index */
  #isRightSoFar(index) {
    return this.#rightIn(index) === this.typed[index].length;
  }

  /** @param {number} index */
  #rightIn(index) {
    const target = this.target(index);
    return this.typed[index].filter((character, place) => this.rules.same(character, target[place])).length;
  }

  /**
   * @param {"backspace" | "delete-word"} key
   * @returns {Outcome}
   */
  #delete(key) {
    if (this.typed[this.index].length === 0) {
      if (this.index === 0 || this.isExact(this.index - 1)) {
        return "ignored";
      }
      this.typed.pop();
    }
    this.typed[this.index].splice(key === "backspace" ? -1 : 0);
    return "deleted";
  }

  /**
   * @param {number} millis
   * @param {string} character
   * @returns {Outcome}
   */
  #type(millis, character) {
    const { index } = this;
    const typed = this.typed[index];
    const isSpace = this.rules.same(character, " ");
    if (isSpace ? typed.length === 0 : typed.length >= [...this.words[index]].length + MOST_EXTRA_LETTERS) {
      return "ignored";
    }
    this.startedAt ??= millis;
    const right = this.expects(character);
    this.#count(right);
    const isLast = index === this.words.length - 1;
    if (!(isSpace && isLast && this.limit === undefined)) {
      typed.push(character);
    }
    if ((isLast && (isSpace || (right && this.#isTypedOut(index)))) || (this.#suddenDeath && !right)) {
      this.endedAfter = millis - this.startedAt;
    } else if (isSpace) {
      this.typed.push([]);
      this.#before[index + 1] = this.#upTo(index);
    }
    return right ? "right" : "wrong";
  }

  /** @param {boolean} right */
  #count(right) {
    if (right) {
      this.#right++;
    } else {
      this.#mistakes++;
      this.mistyped.add(this.index);
    }
  }
}
