/** A quiz for the room as the API describes it, and the words for that. */

import { chips } from "../trivia/table.js";

/**
 * @typedef {object} Quiz
 * @property {number} number
 * @property {number} of
 * @property {"bet" | "answer" | "judged" | "over"} phase
 * @property {number} seconds the length of a phase
 * @property {number} [millisLeft]
 * @property {number} players
 * @property {number} moved
 * @property {{text: string, media?: string, mediaType?: string, choices?: string[]}} question
 * @property {Theme} theme
 * @property {You} [you]
 * @property {string} [answer]
 * @property {Share[]} [spread]
 * @property {{name: string, change: number}} [biggestWin]
 * @property {{rank: number, name: string, chips: number}[]} [leaders]
 */

/**
 * @typedef {object} You
 * @property {number} balance
 * @property {number} [bet]
 * @property {string} [answer]
 * @property {boolean} [right]
 * @property {number} [change]
 * @property {number} [place]
 * @property {boolean} [toppedUp]
 */

/** @typedef {{pack: string, background: string, host: string, hostPleased: string, hostSorry: string}} Theme */
/** @typedef {{text: string, count: number, right: boolean}} Share */
/** @typedef {{amount: number} | {text: string}} Move */

const PHASES = ["bet", "answer", "judged", "over"];

/**
 * Counts the phases of all questions so far.
 * @param {Quiz} quiz
 */
export function stepOf({ number, phase }) {
  return number * PHASES.length + PHASES.indexOf(phase);
}

/** @param {Quiz} quiz */
export function isOpen({ phase }) {
  return phase === "bet" || phase === "answer";
}

/** @param {Quiz} quiz */
export function hasMoved({ phase, you }) {
  return (phase === "bet" ? you?.bet : you?.answer) !== undefined;
}

/**
 * Whether a reply tells of an earlier moment, as one does that another overtook, or that came from a slower node.
 * @param {Quiz} reply
 * @param {Quiz} shown
 */
export function isBehind(reply, shown) {
  const gap = stepOf(reply) - stepOf(shown);
  return gap < 0 || (gap === 0 && reply.you !== undefined && hasMoved(shown) && !hasMoved(reply));
}

/** @param {Quiz} quiz */
export function isSound({ question }) {
  return question.mediaType?.startsWith("audio/") === true;
}

/** @param {Quiz} quiz */
export function progress({ number, of }) {
  return `Question ${number} of ${of}`;
}

/**
 * Such as "12 of 30 have bet".
 * @param {Quiz} quiz
 */
export function turnout({ phase, moved, players }) {
  return `${moved} of ${players} ${moved === 1 ? "has" : "have"} ${phase === "bet" ? "bet" : "answered"}`;
}

/**
 * The host is pleased when at least half of the room was right.
 * @param {Quiz} quiz
 */
export function hostOf({ theme, spread, players }) {
  if (!spread) {
    return theme.host;
  }
  const right = spread.reduce((sum, share) => sum + (share.right ? share.count : 0), 0);
  return 2 * right >= players ? theme.hostPleased : theme.hostSorry;
}

/** @param {number} change */
export function gain(change) {
  return `${change < 0 ? "−" : "+"}${chips(Math.abs(change))}`;
}

/**
 * The host's way on from a judged question.
 * @param {Quiz | undefined} quiz
 */
export function nextStep(quiz) {
  if (quiz?.phase !== "judged") {
    return undefined;
  }
  const label = quiz.number < quiz.of ? "Next question" : "Show the podium";
  return { label, action: "trivia/next", body: { number: quiz.number } };
}
