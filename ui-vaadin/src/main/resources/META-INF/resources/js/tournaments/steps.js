/** What an organiser does next for a tournament as a whole, on its page or on its projector. */

import { ordinal } from "../contests/contest.js";
import { upNext } from "./tournament.js";

/** @import { Move } from "../contests/games.js" */
/** @import { Tournament } from "./tournament.js" */

/** The rows that a projector shows at once. */
export const A_SCREENFUL = 10;
/** The best are revealed one by one. */
const SINGLY = 5;
/** All who are further down than this are revealed together. */
const BY_SCREENFULS = 50;

/**
 * @param {Tournament} tournament
 * @param {number} unrevealed how many rows are still hidden
 * @returns {Move | undefined} none while a stage is played, and at the end
 */
export function nextMove(tournament, unrevealed) {
  const { phase, stage, hidden } = tournament;
  const coming = upNext(tournament);
  if (coming) {
    return { label: `Open stage ${stage + 1}: ${coming.name}`, action: "next", body: { stage: stage + 1 } };
  }
  if (phase !== "finished" || !hidden) {
    return undefined;
  }
  const rank = keptBack(unrevealed) + 1;
  const places = rank === unrevealed ? `${ordinal(rank)} place` : `places ${rank} to ${unrevealed}`;
  return { label: rank === 1 ? "Reveal the champion" : `Reveal ${places}`, action: "reveal", body: { rank } };
}

/** @param {number} hidden */
function keptBack(hidden) {
  if (hidden <= SINGLY) {
    return Math.max(0, hidden - 1);
  }
  return hidden <= A_SCREENFUL ? SINGLY : Math.min(BY_SCREENFULS, Math.floor((hidden - 1) / A_SCREENFUL) * A_SCREENFUL);
}
