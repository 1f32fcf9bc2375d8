/** The typing game, as a contest. */

import { get } from "../api.js";
import { stopwatch } from "../dom.js";
import { play, TUNES } from "../show/sound.js";
import { oneDecimal } from "../typing/figures.js";
import { terms, waitingFor } from "./contest.js";
import { Lanes } from "./lanes.js";
import { raceReplay } from "./race-replay.js";

/** @import { ContestGame } from "./games.js" */
/** @import { Race } from "./track.js" */

/** @type {ContestGame} */
export const typingContest = {
  terms,
  noun: "race",
  heading: "WPM",
  figure: ({ unroundedWpm = 0 }) => oneDecimal(unroundedWpm),
  worded: ({ unroundedWpm = 0 }) => `${oneDecimal(unroundedWpm)} WPM`,
  detail: ({ unroundedAccuracy = 0 }) => `${oneDecimal(unroundedAccuracy)}%`,
  detailHeading: "Accuracy",
  briefing: "Everyone types the same text. The most words a minute wins, and a tie goes to accuracy.",
  waitingFor,
  async loadSeat() {
    const { Seat } = await import("./seat.js");
    return ({ path, changed, revisit, until }) => new Seat(path, changed, revisit, until);
  },
  scene() {
    const lanes = new Lanes(() => play(TUNES.finish));
    return {
      element: lanes.element,
      show: ({ race, clock = 0 }) => lanes.show(race, clock),
      status: ({ race, clock = 0 }) => raceClock(race, clock),
    };
  },
  async replay(path, round) {
    const reply = await get(`${path}/rounds/${round}`);
    if (!reply.ok) {
      return reply.body.detail;
    }
    return reply.body.lanes.length > 0 ? raceReplay(reply.body) : "Nobody typed in this one.";
  },
};

/**
 * @param {Race} race
 * @param {number} clock
 */
function raceClock({ seconds }, clock) {
  if (!seconds) {
    return stopwatch(clock);
  }
  return clock < seconds * 1000 ? `${Math.ceil(seconds - clock / 1000)} s left` : "Time is up";
}
