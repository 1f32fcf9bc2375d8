/** What a game has not had acknowledged yet, kept in sessionStorage so that it outlives a reload. */

import { inTab } from "../storage.js";

/** @typedef {[millis: number, key: string]} Key */

/**
 * @typedef {object} Backlog
 * @property {number} from the number of keys before these
 * @property {Key[]} keys
 * @property {number} promised the latest `clock` sent, or -1
 */

/**
 * @param {string} gameId
 * @returns {Backlog | undefined}
 */
export function loadBacklog(gameId) {
  return inTab.get(`keys.${gameId}`);
}

/**
 * @param {string} gameId
 * @param {Backlog} backlog
 */
export function saveBacklog(gameId, backlog) {
  inTab.set(`keys.${gameId}`, backlog);
}

/** @param {string} gameId */
export function dropBacklog(gameId) {
  inTab.remove(`keys.${gameId}`);
}
