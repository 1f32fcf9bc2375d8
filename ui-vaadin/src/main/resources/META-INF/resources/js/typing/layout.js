/** The keyboard layout that the person has chosen. The server says where each layout has its keys. */

/**
 * @typedef {object} Layout
 * @property {string} name
 * @property {string[]} rows from the digits down
 * @property {string[]} fingers for each place in a row, such as "left index"
 */

/**
 * Tells the layout now, and again whenever another is chosen.
 * @param {HTMLElement} host has `data-layouts`
 * @param {AbortSignal} until
 * @param {(layout: Layout) => void} listener
 */
export function followLayout(host, until, listener) {
  const { rows, fingers } = JSON.parse(host.dataset.layouts ?? "");
  let told = "";
  const tell = () => {
    const name = document.documentElement.dataset.layout ?? "qwerty";
    if (name !== told) {
      told = name;
      listener({ name, rows: rows[name], fingers });
    }
  };
  document.addEventListener("preferences-changed", tell, { signal: until });
  tell();
}

/**
 * The keys to hold and press for a character. Shift is for the hand that is free.
 * @param {Layout} layout
 * @param {string} character or "backspace"
 * @returns {{key: string, finger: string}[]} none if the layout has no key for it
 */
export function strokeFor({ rows, fingers }, character) {
  if (character === " ") {
    return [{ key: "space", finger: "either thumb" }];
  }
  if (character === "backspace") {
    return [{ key: "backspace", finger: "right little" }];
  }
  const key = character.toLowerCase();
  const finger = fingers[rows.find((row) => row.includes(key))?.indexOf(key) ?? -1];
  if (!finger) {
    return [];
  }
  const free = finger.startsWith("left") ? "right" : "left";
  return [...(key === character ? [] : [{ key: `${free} shift`, finger: `${free} little` }]), { key, finger }];
}
