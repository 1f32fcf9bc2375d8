/** What a game has not had acknowledged yet, kept in sessionStorage so that it outlives a reload. */

import { BACKLOG_PREFIX } from "../account/handover.js";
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
  return inTab.get(BACKLOG_PREFIX + gameId);
}

/**
 * @param {string} gameId
 * @param {Backlog} backlog
 */
export function saveBacklog(gameId, backlog) {
  inTab.set(BACKLOG_PREFIX + gameId, backlog);
}

/** @param {string} gameId */
export function dropBacklog(gameId) {
  inTab.remove(BACKLOG_PREFIX + gameId);
}

/** @returns {[gameId: string, backlog: Backlog][]} */
export function allBacklogs() {
  return Object.entries(inTab.all())
    .filter(([name, backlog]) => name.startsWith(BACKLOG_PREFIX) && backlog?.keys)
    .map(([name, backlog]) => [name.slice(BACKLOG_PREFIX.length), backlog]);
}
