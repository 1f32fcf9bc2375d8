/** The dialog in which a player picks the keys of a drill. */

import { ask, button, el } from "../dom.js";

export const MOST_KEYS = 10;

/**
 * Each once, in lower case, as the server will take them.
 * @param {string} typed
 */
export function keysIn(typed) {
  return [...new Set(typed.normalize("NFC").toLowerCase().replace(/\s/g, ""))];
}

/**
 * @param {Element} parent
 * @param {string} current
 * @returns {Promise<string | undefined>} empty for the player's weakest; undefined if they thought better of it
 */
export async function askForKeys(parent, current) {
  const field = el("input", {
    "aria-labelledby": "drill-title",
    "aria-describedby": "drill-limit",
    autocapitalize: "none",
    autocomplete: "off",
    spellcheck: "false",
  });
  const limit = el("p", { id: "drill-limit" }, `Up to ${MOST_KEYS} letters, digits or signs, such as qz.`);
  const accept = el("button", { class: "button primary", value: "picked" }, "Practise these");
  const actions = el(
    "div",
    { class: "custom-actions" },
    accept,
    button("My weakest", () => dialog.close("weakest"), { class: "button" }),
    button("Cancel", () => dialog.close(), { class: "button" }),
  );
  const dialog = el(
    "dialog",
    { class: "custom-text drill-keys", "aria-labelledby": "drill-title" },
    el("h2", { id: "drill-title" }, "Keys to practise"),
    limit,
    el("form", { method: "dialog" }, field, actions),
  );
  const check = () => {
    const { length } = keysIn(field.value);
    limit.className = length > MOST_KEYS ? "problem" : "muted";
    accept.disabled = length === 0 || length > MOST_KEYS;
  };
  field.value = current;
  field.addEventListener("input", check);
  check();
  const answered = ask(parent, dialog);
  field.select();
  const answer = await answered;
  return { picked: keysIn(field.value).join(""), weakest: "" }[answer];
}
