/** A projector's stage while a bomb round is played. */

import { get } from "../../api.js";
import { stopwatch } from "../../dom.js";
import { play } from "../../show/sound.js";
import { stillStanding } from "./cities.js";
import { Skyline } from "./skyline.js";

/** @import { Contest } from "../../contests/contest.js" */
/** @import { Scene } from "../../contests/games.js" */
/** @import { Tune } from "../../show/sound.js" */
/** @import { Cities } from "./cities.js" */

/** A reply holds every city, so a large room is asked for more seldom: a millisecond for each. */
const LEAST_PAUSE_MILLIS = 250;

/** About how old the news of a city is. Bombs are drawn that far back, so that none lands before it is known to. */
const LAG_MILLIS = 600;

/** @type {Tune} */
const IMPACT = { wave: "sawtooth", hertz: [130, 92, 65, 46], seconds: 0.09 };

/**
 * @param {string} path the contest's, in the API
 * @returns {Scene}
 */
export function citiesScene(path) {
  const skyline = new Skyline(() => play(IMPACT));

  /** @type {Cities | undefined} */
  let latest;
  let due = 0;

  /** @param {number} players */
  async function ask(players) {
    due = Infinity;
    const reply = await get(`${path}/cities`);
    due = performance.now() + Math.max(LEAST_PAUSE_MILLIS, players);
    if (reply.ok) {
      latest = reply.body;
      skyline.show(reply.body.cities);
    }
  }

  return {
    element: skyline.element,
    /** @param {Contest} screen */
    show({ players, clock = 0 }) {
      if (performance.now() >= due) {
        ask(players);
      }
      skyline.moveBombs(clock - LAG_MILLIS);
    },
    status: ({ clock = 0 }) => [latest?.total && stillStanding(latest), stopwatch(clock)].filter(Boolean).join(" · "),
  };
}
