/** A player's colour follows from their name, so that every screen and every stage agrees on it without asking. */

import { el } from "../dom.js";

/** Dark text has 4.5:1 on each of these, in every hue. */
const SHADES = ["0.74 0.17", "0.85 0.14"];

/** @param {string} name */
export function colourOf(name) {
  let hash = 0x811c9dc5;
  for (const character of name) {
    hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return `oklch(${SHADES[hash >>> 31]} ${(hash >>> 0) % 360})`;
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
