/** The games that this tab has begun and not seen end. Whichever of them is left is recorded as abandoned. */

import { post } from "../api.js";
import { isPassing, KeyQueue } from "../keys/queue.js";
import { inTab } from "../storage.js";

const NAME = "unfinished";

/** @returns {string[]} */
function unfinished() {
  return inTab.get(NAME) ?? [];
}

/** @param {string} gameId */
export function noteBegun(gameId) {
  inTab.set(NAME, [...unfinished(), gameId]);
}

/** @param {string} gameId */
export function noteEnded(gameId) {
  inTab.set(
    NAME,
    unfinished().filter((id) => id !== gameId),
  );
}

/**
 * Does nothing to a game that has ended, or has had no key.
 * @param {string} gameId
 */
export async function abandon(gameId) {
  if (unfinished().includes(gameId) && !isPassing(await post(`/api/games/${gameId}/abandon`))) {
    noteEnded(gameId);
  }
}

/** Sends what an earlier page left unsent. A game that was played to its end while offline is finished by that. */
export function settleLeftovers() {
  for (const gameId of unfinished()) {
    const queue = new KeyQueue(gameId);
    queue.flush().then(() => {
      queue.stop();
      return abandon(gameId);
    });
  }
}
