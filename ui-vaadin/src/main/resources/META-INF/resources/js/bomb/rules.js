/** The page's copy of the bomb rules, so that it never waits for a reply. Shared cases hold it to the server's. */

/** @import { Key } from "../keys/backlog.js" */
/** @import { Aim } from "../keys/reader.js" */

export const NEWEST_RULES = 2;

const BOMBS_A_LEVEL = 5;
const FIRST_FALL_MILLIS = 7000;
const PERCENT_OF_LAST_FALL = 93;
const PLANE_COLUMNS = 38;
const MILLIS_A_COLUMN = 110;

/**
 * @typedef {{opening: string[], endless: string[]}} Deck
 * @typedef {{score: number, defused: number, typed: number, mistakes: number, fallen: number, flown: number}} Position
 * @typedef {{deck: Deck, start: Position, keys: Key[], millis: number, rules?: number}} BombRecord
 * @typedef {"right" | "wrong" | "control" | "ignored" | "late"} Outcome
 */

/** @param {number} defused */
export function level(defused) {
  return Math.floor(defused / BOMBS_A_LEVEL) + 1;
}

/** @param {number} defused */
export function fallMillis(defused) {
  let fall = FIRST_FALL_MILLIS;
  for (let passed = 1; passed < level(defused) && fall > 1; passed++) {
    fall = Math.floor((fall * PERCENT_OF_LAST_FALL) / 100);
  }
  return fall;
}

/** @param {number} flown */
export function planeColumn(flown) {
  return Math.floor(flown / MILLIS_A_COLUMN) % PLANE_COLUMNS;
}

export class Raid {
  paused = false;
  /** @type {{at: Position, points: number} | undefined} The latest bomb to be defused, as it stood then. */
  lastDefusal;
  #rules;
  #deck;
  #position;
  /** The time, on the axis of the keys, at which the position holds. */
  #millis = 0;

  /**
   * @param {Pick<BombRecord, "deck" | "start" | "rules">} game
   * @param {Key[]} [keys] those pressed so far
   */
  constructor({ deck, start, rules = 1 }, keys = []) {
    this.#rules = rules;
    this.#deck = deck;
    this.#position = start;
    for (const [millis, key] of keys) {
      this.press(millis, key);
    }
  }

  /** What is left to type of the current code. */
  get code() {
    return this.#letters.slice(this.#position.typed).join("");
  }

  /** What has been typed of it. */
  get typed() {
    return this.#letters.slice(0, this.#position.typed).join("");
  }

  /** Whether the current code has combining marks, such as the vowel signs of Hindi. */
  get hasMarks() {
    return /\p{M}/u.test(this.#letters.join(""));
  }

  /** @returns {Aim} */
  get aim() {
    const word = this.#letters.join("");
    return { expects: (key) => this.#expects(key), text: word, word, due: this.code };
  }

  /**
   * Whether the bomb has reached the city, if no key has come up to this time.
   * @param {number} millis
   */
  landsBy(millis) {
    return !this.paused && this.#impact <= millis;
  }

  /**
   * The position at a later time, with no key between. It stays at the impact.
   * @param {number} millis
   * @returns {Position}
   */
  at(millis) {
    const passed = this.paused ? 0 : Math.max(Math.min(millis, this.#impact) - this.#millis, 0);
    return { ...this.#position, fallen: this.#position.fallen + passed, flown: this.#position.flown + passed };
  }

  /**
   * A key at the very moment of impact is in time.
   * @param {number} millis
   * @param {string} key
   * @returns {Outcome}
   */
  press(millis, key) {
    if (this.landsBy(millis - 1)) {
      return "late";
    }
    this.#position = this.at(millis);
    this.#millis = millis;
    if (key === (this.paused ? "resume" : "pause")) {
      this.paused = !this.paused;
      return "control";
    }
    if (this.paused || !this.#counts(key)) {
      return "ignored";
    }
    if (!this.#expects(key)) {
      this.#position.mistakes++;
      return "wrong";
    }
    if (++this.#position.typed === this.#letters.length) {
      this.#defuse();
    }
    return "right";
  }

  /** @param {string} key */
  #counts(key) {
    return /^\p{L}$/u.test(key) || (this.#rules >= 2 && /^\p{M}$/u.test(key) && this.hasMarks);
  }

  /** @param {string} key */
  #expects(key) {
    return fold(key) === fold(this.#letters[this.#position.typed]);
  }

  get #impact() {
    return this.#millis + fallMillis(this.#position.defused) - this.#position.fallen;
  }

  get #letters() {
    const { opening, endless } = this.#deck;
    const { defused } = this.#position;
    return [...(opening[defused] ?? endless[(defused - opening.length) % endless.length])];
  }

  #defuse() {
    const at = this.#position;
    const points = at.typed - at.mistakes;
    this.lastDefusal = { at, points };
    this.#position = { ...at, score: at.score + points, defused: at.defused + 1, typed: 0, mistakes: 0, fallen: 0 };
  }
}

/**
 * Through upper case, so that a final sigma meets the other one.
 * @param {string} letter
 */
function fold(letter) {
  return letter.toLowerCase().toUpperCase();
}
