/**
 * Turns the text that a keyboard gives into a game's keys. Each character is a key as soon as it is certain, and is
 * pending until then. What is certain depends on what is due: `n` is a slip in "hello", and the way to 你.
 */

import { isConverted, isIncomplete, isPlainLetter, spelledOut } from "./characters.js";
import { loosened, withFirstSyllable } from "./hangul.js";

/**
 * What the game is waiting for.
 * @typedef {object} Aim
 * @property {(character: string) => boolean} expects
 * @property {string} text all that there is to type
 * @property {string} word the one that is being typed
 * @property {string} due the rest of it
 */

/** Windows sends the two halves of an emoji one by one. */
const FIRST_HALF = /^[\ud800-\udbff]$/;
const PINYIN = /^[a-z][a-z' ]*$/;

export class KeyReader {
  #aim;
  #onKey;
  #lastKey = "";
  /** The beginning of a character that is built from several keys. */
  #held = "";
  /** The composition in progress, and the start of it that has become keys. */
  #composed = "";
  #counted = "";
  /** Whether all of the composition had become keys before its latest change. */
  #wasCounted = true;
  /** The keys of a composition that was emptied. Input methods on Linux do that just before they insert its text. */
  #withdrawn = "";

  /**
   * @param {() => Aim} aim asked afresh for each character
   * @param {(key: string) => void} onKey one character, `backspace` or `delete-word`
   */
  constructor(aim, onKey) {
    this.#aim = aim;
    this.#onKey = onKey;
  }

  /** What has been typed and is no key yet. */
  get pending() {
    return this.#held + this.#composed.slice(this.#composed.startsWith(this.#counted) ? this.#counted.length : 0);
  }

  /**
   * Whether this is what is due, or a start on it.
   * @param {string} text
   */
  wants(text) {
    const { expects, due } = this.#aim();
    return expects(text) || due.startsWith(spelledOut(text)) || isIncomplete(this.#held + text, due);
  }

  /** @param {string} text */
  insert(text) {
    const fresh = text.startsWith(this.#withdrawn) ? text.slice(this.#withdrawn.length) : text;
    if (fresh !== text) {
      this.#withdrawn = "";
    }
    this.settle();
    let rest = (this.#held + loosened(fresh)).replace(/[\r\n]+/g, " ").normalize("NFC");
    this.#held = "";
    const joined = [...(this.#lastKey + ([...rest][0] ?? "")).normalize("NFC")];
    if (/^\p{M}/u.test(rest) && this.#lastKey && joined.length === 1) {
      // The letter has counted already, and turns out to be another.
      this.#emit("backspace");
      rest = rest.replace(/^./u, joined[0]);
    }
    while (rest) {
      const { expects, due } = this.#aim();
      const [first, ...others] = expects([...rest][0]) ? rest : withFirstSyllable(rest.replace(/^./u, spelledOut));
      if (!expects(first) && (FIRST_HALF.test(rest) || isIncomplete(rest, due))) {
        this.#held = rest;
        return;
      }
      if (!/[\p{Cc}\p{Cs}]/u.test(first)) {
        this.#emit(first);
      }
      rest = others.join("");
    }
  }

  /** @param {"backspace" | "delete-word"} key */
  erase(key) {
    this.settle();
    const held = [...this.#held];
    // A letter that never got its accent was a mistake. Jamo are not: iOS deletes them to send the fuller syllable.
    const isMistake = /^(?!\p{sc=Hangul})\p{L}/u.test(this.#held);
    this.#held = key === "backspace" && !isMistake ? held.slice(0, -1).join("") : "";
    for (const character of isMistake ? held : []) {
      this.#emit(character);
    }
    if (held.length === 0 || isMistake || key === "delete-word") {
      this.#emit(key);
    }
  }

  /** @param {string} composed all of the composition, as it now stands */
  compose(composed) {
    const text = composed.normalize("NFC");
    if (text === this.#composed) {
      return;
    }
    this.settle();
    this.#wasCounted = this.#composed === this.#counted;
    this.#composed = text;
    if (!text) {
      this.#withdrawn = this.#counted;
      this.#counted = "";
    }
    if (this.#counted.startsWith(text)) {
      this.#takeBackTo(text);
    }
    for (let next = this.#nextCertain(); next; next = this.#nextCertain()) {
      this.#counted += next;
      this.#emit(next);
    }
  }

  /**
   * @param {string} committed what the composition came to; nothing if it was cancelled
   * @param {boolean} [byKey] a click or a lost focus also commits, and pinyin that was left so was not meant as text
   */
  commit(committed, byKey = true) {
    this.compose(committed);
    const text = this.#composed;
    if (!text) {
      return;
    }
    const counted = this.#counted;
    const isAutocorrected =
      !text.startsWith(counted) && this.#wasCounted && /\p{L}/u.test(counted) && !isConverted(counted + text);
    if (!isAutocorrected) {
      this.#takeBackTo(text);
    }
    // The keys stand as they were typed. Of a correction, only the space or sign that set it off is one.
    const rest = isAutocorrected ? text.replace(/^.*[\p{L}\p{M}\p{N}]/u, "") : text.slice(this.#counted.length);
    this.#composed = "";
    this.#counted = "";
    if (byKey || !PINYIN.test(rest) || !isConverted(this.#aim().due.slice(0, 2))) {
      this.insert(rest);
    }
  }

  /** Deletes the keys of a composition that was emptied, since nothing has come in its place. */
  settle() {
    const count = [...this.#withdrawn].length;
    this.#withdrawn = "";
    for (let deleted = 0; deleted < count; deleted++) {
      this.#emit("backspace");
    }
  }

  /** Forgets what is pending, for another game. */
  clear() {
    this.#lastKey = "";
    this.#withdrawn = "";
    this.#held = "";
    this.#composed = "";
    this.#counted = "";
  }

  /** A space is never certain, since input methods put them between syllables. Nor is a Han candidate, until it is taken. */
  #nextCertain() {
    const [next, ...later] = this.#composed.startsWith(this.#counted) ? this.#composed.slice(this.#counted.length) : "";
    if (!next || this.#held || /[\s\p{sc=Han}]/u.test(next)) {
      return undefined;
    }
    const { expects, text, word, due } = this.#aim();
    if (expects(next)) {
      return next;
    }
    // A bomb's player types the right letter straight after a wrong one, and never commits.
    const isSlip = (isPlainLetter(next, word) && !isIncomplete(next, due)) || later.some(expects);
    return isSlip && !isConverted(text + this.#composed) ? next : undefined;
  }

  /**
   * Deletes the keys that the composition no longer begins with.
   * @param {string} text
   */
  #takeBackTo(text) {
    while (!text.startsWith(this.#counted)) {
      this.#counted = [...this.#counted].slice(0, -1).join("");
      this.#emit("backspace");
    }
  }

  /** @param {string} key */
  #emit(key) {
    this.#lastKey = key;
    this.#onKey(key);
  }
}
