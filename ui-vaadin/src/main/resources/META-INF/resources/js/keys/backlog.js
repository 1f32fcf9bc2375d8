/** What a game has not had acknowledged yet, kept in sessionStorage so that it outlives a reload. */

const PREFIX = "typeathon.keys.";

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
  return quietly(() => JSON.parse(sessionStorage.getItem(PREFIX + gameId) ?? "null") ?? undefined);
}

/**
 * @param {string} gameId
 * @param {Backlog} backlog
 */
export function saveBacklog(gameId, backlog) {
  quietly(() => sessionStorage.setItem(PREFIX + gameId, JSON.stringify(backlog)));
}

/** @param {string} gameId */
export function dropBacklog(gameId) {
  quietly(() => sessionStorage.removeItem(PREFIX + gameId));
}

/**
 * Storage can be full or forbidden. The game then goes on from memory.
 * @template T
 * @param {() => T} use
 * @returns {T | undefined}
 */
export function quietly(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
