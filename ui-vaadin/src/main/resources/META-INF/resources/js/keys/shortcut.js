/** Reads a key that picks something, such as a menu item or a buzzer, on any keyboard. */

/**
 * A keyboard without Latin letters, or whose digits need Shift, is read by where its keys are.
 * @param {{key: string, code: string}} event
 * @returns {string} a digit, a capital letter, or the key's name in capitals
 */
export function shortcutOf({ key, code }) {
  const byPlace = code.startsWith("Digit") || /^\P{ASCII}$/u.test(key);
  return (byPlace ? code.replace(/^(Key|Digit)/, "") : key).toUpperCase();
}
