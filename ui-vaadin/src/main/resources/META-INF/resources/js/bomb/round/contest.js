/** The bomb game, as a contest. */

import { get } from "../../api.js";
import { counted } from "../../contests/contest.js";
import { citiesReplay } from "./replay.js";
import { citiesScene } from "./scene.js";

/** @import { ContestGame } from "../../contests/games.js" */

/** @type {ContestGame} */
export const bombContest = {
  terms: () => "bombs · one deck · no pause",
  noun: "bomb round",
  heading: "Score",
  figure: ({ score = 0 }) => String(score),
  worded: ({ score = 0 }) => `score ${score}`,
  detail: ({ right = 0 }) => counted(right, "bomb").replace(" ", "\u00a0"),
  detailHeading: "Defused",
  briefing:
    "Type each bomb's code before it lands on your city. Everyone gets the same codes, and there is no pause. " +
    "A code scores its letters, less your wrong ones, and the highest score wins.",
  stopWarning: "Every city that still stands keeps the score that it has now.",
  async loadSeat() {
    const [{ Seat }, { attemptElement }] = await Promise.all([
      import("../../contests/seat.js"),
      import("./attempt-page.js"),
    ]);
    return ({ path, changed, revisit, until }) => new Seat(path, changed, revisit, until, () => attemptElement(path));
  },
  scene: ({ path }) => citiesScene(path),
  async replay(path, round) {
    const reply = await get(`${path}/cities/rounds/${round}`);
    if (!reply.ok) {
      return reply.body.detail;
    }
    return reply.body.total > 0 ? citiesReplay(reply.body.cities) : "Nobody played in this one.";
  },
};
