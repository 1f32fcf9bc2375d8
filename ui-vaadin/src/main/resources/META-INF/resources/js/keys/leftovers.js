/** Sends the backlogs of all this tab's games. A batch is safe to send twice, so it does not disturb a game's own queue. */

import { post } from "../api.js";
import { allBacklogs } from "./backlog.js";
import { batchOf, isPassing } from "./queue.js";

/** @import { Backlog } from "./backlog.js" */

/**
 * @param {AbortSignal} [signal]
 * @returns {Promise<boolean>} false if keys are left that the server might have taken at another time
 */
export async function sendBacklogs(signal) {
  const sent = await Promise.all(allBacklogs().map(([gameId, backlog]) => send(gameId, backlog, signal)));
  return sent.every(Boolean);
}

/**
 * @param {string} gameId
 * @param {Backlog} backlog
 * @param {AbortSignal} [signal]
 * @returns {Promise<boolean>}
 */
async function send(gameId, backlog, signal) {
  const batch = batchOf(backlog);
  const reply = await post(`/api/games/${gameId}/input`, batch, signal && { signal });
  if (!reply.ok) {
    return backlog.keys.length === 0 || !(isPassing(reply) || reply.status === 401);
  }
  const rest = { ...backlog, from: batch.from + batch.keys.length, keys: backlog.keys.slice(batch.keys.length) };
  return rest.keys.length === 0 || send(gameId, rest, signal);
}
