/** The keyboard layout that the person has chosen. The server says where each layout has its keys. */

import { PREFERENCES_CHANGED, preferences } from "../settings/preferences.js";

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
    const name = preferences().layout;
    if (name !== told) {
      told = name;
      listener({ name, rows: rows[name], fingers });
    }
  };
  document.addEventListener(PREFERENCES_CHANGED, tell, { signal: until });
  tell();
}
