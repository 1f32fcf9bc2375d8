/** Whom this page was made for, as the server wrote it into the head. */

/**
 * @typedef {object} Person
 * @property {string} id a player's or a guest's; empty for nobody
 * @property {string[]} guests those whose games the player has claimed
 */

const tag = /** @type {HTMLMetaElement | null | undefined} */ (
  globalThis.document?.querySelector("meta[name=typeathon-person]")
);

/** @type {Person} */
export const person = { id: tag?.content ?? "", guests: tag?.dataset.guests?.match(/\S+/g) ?? [] };

/** `ended` or `suspended`, if the browser asked for this page with a login that no longer lets it in. */
export const refusedLogin = tag?.dataset.login ?? "";

/** @param {string} id */
export function isPlayer(id) {
  return id.startsWith("p-");
}

/**
 * @param {Person} someone
 * @param {string} id
 */
export function goesBy(someone, id) {
  return someone.id === id || someone.guests.includes(id);
}
