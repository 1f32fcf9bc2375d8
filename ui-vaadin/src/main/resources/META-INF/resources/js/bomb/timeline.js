/** A stored game on the clock that its player saw, so that a replay does not sit through the pauses. */

import { Raid } from "./rules.js";

/** @import { Key } from "../keys/backlog.js" */
/** @import { BombRecord } from "./rules.js" */

/**
 * @param {BombRecord} record
 * @returns {{keys: Key[], mistakes: number[], duration: number}} times count from the start of this stream
 */
export function timeline({ deck, start, keys, millis, rules }) {
  const raid = new Raid({ deck, start, rules });
  const played = keys.map(([at, key]) => ({
    key,
    outcome: raid.press(at, key),
    time: raid.at(at).flown - start.flown,
  }));
  const typed = played.filter(({ outcome }) => outcome === "right" || outcome === "wrong");
  return {
    keys: typed.map(({ time, key }) => [time, key]),
    mistakes: typed.filter(({ outcome }) => outcome === "wrong").map(({ time }) => time),
    duration: raid.at(millis).flown - start.flown,
  };
}
