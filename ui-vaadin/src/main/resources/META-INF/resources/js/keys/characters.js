/** What the reading of keys has to know about scripts. */

import { isPartOfSyllable } from "./hangul.js";

/** The server has the same list, for the texts that it makes. */
const LIGATURE = /[…Ĳĳ\ufb00-\ufb17\ufb4f\ufdf2\ufef5-\ufefc]/g;
/** What input methods show on the way to a text, or make of it. The range is the full-width forms. */
const CONVERTED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Bopomofo}\uff00-\uffef]/u;
const LATIN = /\p{sc=Latin}/u;

/**
 * Turns `…` into three full stops, and ligatures such as `ﬁ` into their letters.
 * @param {string} text
 */
export function spelledOut(text) {
  return text.replace(LIGATURE, (sign) => sign.normalize("NFKC"));
}

/** @param {string} text */
export function isConverted(text) {
  return CONVERTED.test(text);
}

/**
 * Whether a character of a composition is a letter as it stands. A transliteration's is not, nor is a dead key's accent.
 * @param {string} character
 * @param {string} word the one that is being typed
 */
export function isPlainLetter(character, word) {
  return /\p{L}/u.test(character) && spelledOut(character) === character && LATIN.test(character) === LATIN.test(word);
}

/**
 * Whether further keys can make this into what is due: a letter without its accent, one of two marks, or some jamo.
 * @param {string} typed
 * @param {string} due the rest of the word
 */
export function isIncomplete(typed, due) {
  if (/^\p{sc=Hangul}/u.test(typed)) {
    return isPartOfSyllable(typed, due);
  }
  const parts = partsOf(typed);
  const whole = partsOf(/^.\p{M}*/u.exec(due)?.[0] ?? "");
  const beginsAlike = /\p{M}/u.test(whole[0] ?? "") || parts[0] === whole[0];
  return beginsAlike && parts.length < whole.length && parts.every((part) => whole.includes(part));
}

/**
 * Unicode does not take `đ` apart, but Vietnamese keyboards make it from a `d`.
 * @param {string} text
 */
function partsOf(text) {
  return [...text.toLowerCase().normalize("NFD").replace("đ", "d\u0335")];
}
