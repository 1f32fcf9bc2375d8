/** The dialog in which a player pastes a text of their own. */

import { ask, button, el, say } from "../dom.js";
import { spelledOut } from "../keys/characters.js";

const LONGEST = 10_000;
/** The server refuses it, and normalising it would hold up the page. */
const PILE = /[\p{M}\uff9e\uff9f]{31}/u;
const PRIVACY =
  "This game is private: its text is stored on the server, where only you and the organisers can read it. " +
  "This browser remembers the text until you log out or paste another.";

/**
 * @param {Element} parent
 * @param {string} current
 * @returns {Promise<string | undefined>} undefined if the player thought better of it
 */
export async function askForText(parent, current) {
  const area = el("textarea", {
    "aria-labelledby": "custom-title",
    "aria-describedby": "custom-privacy custom-count",
    rows: "9",
  });
  const count = el("p", { id: "custom-count" });
  const accept = button("Type this text", () => dialog.close("accepted"), { class: "button primary" });
  const dialog = el(
    "dialog",
    { class: "custom-text", "aria-labelledby": "custom-title" },
    el("h2", { id: "custom-title" }, "Your own text"),
    el("p", { id: "custom-privacy", class: "muted" }, PRIVACY),
    area,
    el(
      "div",
      { class: "custom-actions" },
      count,
      accept,
      button("Cancel", () => dialog.close(), { class: "button" }),
    ),
  );
  const check = () => {
    if (PILE.test(area.value)) {
      say(count, "A letter can carry at most 30 combining marks.");
      count.classList.add("problem");
      accept.disabled = true;
      return;
    }
    const length = [...spelledOut(area.value).normalize("NFC").replace(/\s+/g, " ").trim()].length;
    const counted = `${length.toLocaleString("en")} of ${LONGEST.toLocaleString("en")} characters`;
    say(count, length > LONGEST ? `Too long: ${counted}` : counted);
    count.classList.toggle("problem", length > LONGEST);
    accept.disabled = length === 0 || length > LONGEST;
  };
  area.value = current;
  area.addEventListener("input", check);
  check();
  return (await ask(parent, dialog)) ? area.value : undefined;
}
