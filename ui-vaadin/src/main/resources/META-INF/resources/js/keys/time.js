/** When a key went down. That is earlier than its event is handled, after a slow frame. */

/** A page sends its clock once a second, so an older time would be moved up in any case. */
const OLDEST_MILLIS = 1000;

/**
 * A stamp that cannot be right gives way to the present: iOS has been seen to give 0 (WebKit bug 296331).
 * @param {number} stamp an event's `timeStamp`
 * @returns {number} on the axis of `performance.now()`
 */
export function timeOf(stamp, now = performance.now()) {
  return stamp > Math.max(now - OLDEST_MILLIS, 0) && stamp <= now ? stamp : now;
}
