/** The unsent keys of games that are over, copied from the tab to the browser so that a score outlives its tab. */

import { loadBacklog, saveBacklog } from "../keys/backlog.js";
import { inBrowser } from "../storage.js";

/** @typedef {{id: string, backlog: import("../keys/backlog.js").Backlog}} Kept */

const NAME = "bomb.unsent";
const MOST_GAMES = 10;

/** @returns {Kept[]} the latest first */
function kept() {
  return inBrowser.get(NAME) ?? [];
}

/** @param {string} id */
function othersThan(id) {
  return kept().filter((each) => each.id !== id);
}

export function gamesWithKeptKeys() {
  return kept().map(({ id }) => id);
}

/** @param {string} id */
export function keepKeys(id) {
  const backlog = loadBacklog(id);
  if (backlog) {
    inBrowser.set(NAME, [{ id, backlog }, ...othersThan(id)].slice(0, MOST_GAMES));
  }
}

/**
 * Hands them to this tab, whose next queue for the game sends them.
 * @param {string} id
 */
export function takeUpKeptKeys(id) {
  const game = kept().find((each) => each.id === id);
  if (game) {
    saveBacklog(id, game.backlog);
  }
}

/** @param {string} id */
export function dropKeptKeys(id) {
  const others = othersThan(id);
  inBrowser.set(NAME, others.length > 0 ? others : undefined);
}
