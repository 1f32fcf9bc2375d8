/** Waits out a lost connection, for a request that is safe to send twice. */

import { isPassing } from "./keys/queue.js";

/** @import { Reply } from "./api.js" */

const RETRY_MILLIS = 1000;

/**
 * @param {() => Promise<Reply>} request
 * @param {object} [options]
 * @param {AbortSignal} [options.until] after which the last failure is returned
 * @param {(failure: Reply) => void} [options.onRetry]
 */
export async function insist(request, { until, onRetry } = {}) {
  let reply = await request();
  while (isPassing(reply) && !until?.aborted) {
    onRetry?.(reply);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLIS));
    reply = await request();
  }
  return reply;
}
