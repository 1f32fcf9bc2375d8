/** The start of a race. The server keeps the text back until just before the signal. */

/** Any longer, and with a drop in the connection an honest player's keys would look too late. */
const LONGEST_WAIT_MILLIS = 4000;
const STEP_MILLIS = 50;

/**
 * @param {{clock: number, textIn: number}} game
 * @param {(seconds: number) => void} show takes the seconds left until the signal
 */
export async function untilTextIsDue({ clock, textIn }, show) {
  const began = performance.now();
  let waited = 0;
  while (waited < textIn) {
    show(Math.ceil(-(clock + waited) / 1000));
    await new Promise((wake) => setTimeout(wake, Math.min(STEP_MILLIS, textIn - waited)));
    waited = performance.now() - began;
  }
  show(1);
}

/**
 * The signal of a player who was there in time waits for their text, so that a slow connection costs nothing.
 * @param {number} clock the server's, when it gave out the text
 */
export function clockAfterCountdown(clock) {
  return clock <= 0 ? clock : Math.max(0, clock - LONGEST_WAIT_MILLIS);
}
