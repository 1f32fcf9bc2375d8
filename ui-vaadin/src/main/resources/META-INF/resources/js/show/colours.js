/** A player's colour follows from their name, so that every screen and every stage agrees on it without asking. */

import { el } from "../dom.js";

/** Dark text has 4.5:1 on each of these, in every hue. */
const SHADES = ["0.7 0.17", "0.79 0.15", "0.89 0.12"];

/** @param {string} name */
export function colourOf(name) {
  let hash = 0x811c9dc5;
  for (const character of name) {
    hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return `oklch(${SHADES[(hash >>> 16) % SHADES.length]} ${(hash >>> 0) % 360})`;
}

/**
 * Gives CSS the player's `--colour`, and the `--letters` of their name so that a long one can be set smaller.
 * @template {HTMLElement} Element
 * @param {Element} element
 * @param {string} name
 */
export function coloured(element, name) {
  element.style.setProperty("--colour", colourOf(name));
  element.style.setProperty("--letters", String([...name].length));
  return element;
}

/**
 * A name on its colour.
 * @param {string} name
 */
export function nameTag(name) {
  return coloured(el("span", { class: "name-tag" }, name), name);
}
