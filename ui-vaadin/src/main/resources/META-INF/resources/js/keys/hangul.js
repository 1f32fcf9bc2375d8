/** Hangul syllables, and the jamo that a keyboard has keys for. Some keyboards send those one by one. */

/** Each list is in the order of Unicode's conjoining jamo, spelled as keys. */
const INITIALS = [..."ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"];
const VOWELS = "ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ".split(" ");
const FINALS =
  "ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ".split(" ");
const PLACES = [
  { keys: INITIALS, first: 0x1100 },
  { keys: VOWELS, first: 0x1161 },
  { keys: FINALS, first: 0x11a8 },
];
const KEYS_OF = new Map(
  PLACES.flatMap(({ keys, first }) => keys.map((spelled, index) => [String.fromCodePoint(first + index), spelled])),
);
const JAMO = /[ㄱ-ㅣ]/;
/** A consonant before a vowel begins the next syllable. */
const SYLLABLE = new RegExp(`^(${anyOf(INITIALS)})(${anyOf(VOWELS)})(?:(${anyOf(FINALS)})(?![ㅏ-ㅣ]))?`);

/** @param {string[]} choices */
function anyOf(choices) {
  return [...choices].sort((one, other) => other.length - one.length).join("|");
}

/**
 * Turns conjoining jamo into those of the keys, so that both kinds are put together alike.
 * @param {string} text
 */
export function loosened(text) {
  return text.replace(/[\u1100-\u11ff]/g, (jamo) => KEYS_OF.get(jamo) ?? jamo);
}

/**
 * Spells each syllable as its keys.
 * @param {string} text
 */
export function asKeys(text) {
  return text.replace(/[가-힣]/g, (syllable) => loosened(syllable.normalize("NFD")));
}

/**
 * Puts the jamo at the start of a text together, as far as one syllable goes.
 * @param {string} text
 */
export function withFirstSyllable(text) {
  if (!JAMO.test(text.slice(0, 2))) {
    return text;
  }
  return asKeys(text).replace(SYLLABLE, (_, ...found) => {
    const jamo = PLACES.map(({ keys, first }, place) =>
      found[place] ? String.fromCodePoint(first + keys.indexOf(found[place])) : "",
    );
    return jamo.join("").normalize("NFC");
  });
}

/**
 * Whether more jamo can still make this the syllable that is due, or a wrong one in its place.
 * @param {string} typed
 * @param {string} due the rest of the word
 */
export function isPartOfSyllable(typed, due) {
  const isOpen = JAMO.test(typed) && withFirstSyllable(typed).length === 1;
  return /^[가-힣]/.test(due) && (isOpen || asKeys(due).startsWith(asKeys(typed)));
}
