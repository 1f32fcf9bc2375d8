/** What differs between the versions of the word rules. A released version is never edited. */

import { unknownRules } from "../rules-version.js";

/**
 * @typedef {object} WordRules
 * @property {RegExp} space
 * @property {(typed: string, expected: string | undefined) => boolean} same
 * @property {(word: string) => boolean} creditsEachCharacter
 */

const WITHOUT_SPACES = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const VERSIONS = [
  define(/[ \u00a0]/, ["'‘’ʼ", '"“”„', "-–—‐‑"], () => false),
  define(/\p{Zs}/u, ["'‘’ʼ‹›", '"“”„«»', "-–—‐‑"], (word) => WITHOUT_SPACES.test(word)),
];

export const NEWEST_RULES = VERSIONS.length;

/** @param {number} [version] */
export function wordRules(version = 1) {
  const unknown = unknownRules(NEWEST_RULES, version);
  if (unknown) {
    throw new RangeError(unknown);
  }
  return VERSIONS[version - 1];
}

/**
 * @param {RegExp} space
 * @param {string[]} lookAlikes groups of characters that equal each other
 * @param {(word: string) => boolean} creditsEachCharacter
 * @returns {WordRules}
 */
function define(space, lookAlikes, creditsEachCharacter) {
  const plainOf = new Map(lookAlikes.flatMap((group) => [...group].map((character) => [character, group[0]])));
  const plain = (/** @type {string} */ character) =>
    space.test(character) ? " " : (plainOf.get(character) ?? character);
  return {
    space,
    same: (typed, expected) => typed === expected || (expected !== undefined && plain(typed) === plain(expected)),
    creditsEachCharacter,
  };
}
