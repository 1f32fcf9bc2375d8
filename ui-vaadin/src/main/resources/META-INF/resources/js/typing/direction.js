/** Which way a text and its words run. */

/** @typedef {"ltr" | "rtl"} Direction */

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/**
 * A text runs as most of its words do. A tie goes to the right-to-left script, which borrows Latin words far more often
 * than the other way round.
 * @param {string[]} words
 * @returns {{direction: Direction, against: Set<number>}} `against` has the words of phrases that run the other way
 */
export function directionsOf(words) {
  if (!RIGHT_TO_LEFT.test(words.join(""))) {
    return { direction: "ltr", against: new Set() };
  }
  const own = words.map(directionOf);
  const count = (/** @type {Direction} */ which) => own.filter((direction) => direction === which).length;
  const direction = count("rtl") >= Math.max(count("ltr"), 1) ? "rtl" : "ltr";
  const against = new Set();
  /** @type {number | undefined} The latest word with letters, if it runs the other way. */
  let previous;
  own.forEach((its, index) => {
    if (its === direction) {
      previous = undefined;
    } else if (its) {
      for (let word = previous ?? Infinity; word <= index; word++) {
        against.add(word);
      }
      previous = index;
    }
  });
  return { direction, against };
}

/**
 * @param {string} word
 * @returns {Direction | undefined} none for a word without letters
 */
function directionOf(word) {
  const letters = word.replace(/\P{L}/gu, "");
  if (!letters) {
    return undefined;
  }
  return RIGHT_TO_LEFT.test(letters) ? "rtl" : "ltr";
}
