/** A tournament as the API describes it, and the words for that. */

import { counted, listed } from "../contests/contest.js";

/**
 * @typedef {object} Stage
 * @property {string} name
 * @property {"typing" | "bomb" | "trivia"} game
 * @property {string} [contest] its code, once it is open
 * @property {{teams?: string[], top?: number, of?: number[]}} [admit]
 */

/**
 * @typedef {object} Tournament
 * @property {string} code
 * @property {string} name
 * @property {string} url
 * @property {"lobby" | "playing" | "between" | "finished"} phase
 * @property {number} stage the latest to be opened, or 0
 * @property {Stage[]} stages
 * @property {string[]} teams
 * @property {string[]} classTeams those of them that are classes
 * @property {number} players
 * @property {{name: string, team?: string}[]} joined the latest last
 * @property {boolean} hidden whether the overall table is
 * @property {number} revision
 * @property {boolean} [removed] whether an organiser has removed the caller
 * @property {{team?: string, admitted: boolean, points?: number, rank?: number}} [you]
 */

/**
 * @typedef {object} Row
 * @property {number} rank
 * @property {string} name
 * @property {string} [fullName]
 * @property {number} [rankBefore] when the latest stage opened
 * @property {string} [team]
 * @property {number} points
 * @property {{stage: number, place: number, points: number}[]} stages
 */

/**
 * @typedef {object} Table
 * @property {Row[]} players
 * @property {{rank: number, name: string, points: number}[]} teams
 * @property {number} total
 * @property {Row} [yours]
 * @property {boolean} hidden
 * @property {number} unrevealed how many of the best are left out, while it is hidden
 */

const GAME_NAMES = { typing: "Typing race", bomb: "Bomb round", trivia: "Quiz" };

/** More earlier stages than this are not named one by one, if they are all that there are. */
const STAGES_NAMED = 2;

/** @param {number} number */
export function points(number) {
  return counted(number, "point");
}

/**
 * Such as "the best 4 of Heat", to follow "for".
 * @param {Stage} stage
 * @param {Stage[]} stages
 */
export function admitted(stage, stages) {
  const { admit } = stage;
  if (admit?.teams?.length) {
    return `${admit.teams.length > 1 ? "the teams" : "team"} ${listed(admit.teams)}`;
  }
  if (admit?.top && admit.of) {
    const { top, of } = admit;
    const named = `${of.length > 1 ? "each of " : ""}${listed(of.map((number) => stages[number - 1].name))}`;
    const all = of.length > STAGES_NAMED && new Set(of).size === stages.indexOf(stage);
    return `the ${top > 1 ? `best ${top}` : "winner"} of ${all ? "each earlier stage" : named}`;
  }
  return "everyone";
}

/**
 * What stands under a stage's name: its game, unless the name says that, and whom it admits.
 * @param {Stage} stage
 * @param {Stage[]} stages
 */
export function described(stage, stages) {
  const game = GAME_NAMES[stage.game];
  const known = stage.name.toLowerCase().includes(game.toLowerCase());
  return `${known ? "For" : `${game}, for`} ${admitted(stage, stages)}`;
}

/**
 * The latest first.
 * @param {Tournament} tournament
 */
export function namesOf({ joined }) {
  return joined.map(({ name }) => name).reverse();
}

/**
 * The stage that is to be opened now, if one is.
 * @param {Tournament} tournament
 * @returns {Stage | undefined}
 */
export function upNext({ phase, stage, stages }) {
  return phase === "playing" ? undefined : stages[stage];
}

/** @param {Tournament} tournament */
export function status({ phase, stage, stages, hidden }) {
  switch (phase) {
    case "lobby":
      return "Starting soon";
    case "playing":
      return `Stage ${stage} of ${stages.length}`;
    case "between":
      return `After stage ${stage} of ${stages.length}`;
    default:
      return hidden ? "Who has won?" : "Final standings";
  }
}
