/** Who won a race against a ghost, in words. */

import { oneDecimal } from "./figures.js";

/**
 * A game that has ended, as the API gives it.
 * @typedef {object} Ended
 * @property {{finished: boolean, mistakes: number, rightWords: number}} result
 * @property {{wpm: number}} unrounded
 */

/**
 * @param {string} mode
 * @param {Ended} ghost
 */
export function introduction(mode, ghost) {
  const early = stoppedEarly(mode, ghost) ? ` It stopped after ${rightWords(ghost)}: get further to win.` : "";
  return `You are racing a ghost that typed ${oneDecimal(ghost.unrounded.wpm)} WPM.${early}`;
}

/**
 * The speed of a game that stopped early may be that of a few keys, so such a race goes to whoever got further.
 * @param {string} mode
 * @param {Ended} own
 * @param {Ended} ghost
 * @returns {{won: boolean, sentence: string}}
 */
export function verdict(mode, own, ghost) {
  const stopped = stoppedEarly(mode, own);
  const ghostStopped = stoppedEarly(mode, ghost);
  const further = own.result.rightWords - ghost.result.rightWords;
  if ((stopped || ghostStopped) && further !== 0) {
    return further > 0
      ? { won: true, sentence: `You beat the ghost, with ${rightWords(own)} to its ${ghost.result.rightWords}` }
      : { won: false, sentence: `The ghost won, with ${rightWords(ghost)} to your ${own.result.rightWords}.` };
  }
  if (stopped !== ghostStopped) {
    return ghostStopped
      ? { won: true, sentence: "You beat the ghost, which did not last to the end" }
      : { won: false, sentence: "The ghost won: it lasted to the end." };
  }
  // The lead is that between the two figures as they are shown.
  const lead = Number(oneDecimal(own.unrounded.wpm)) - Number(oneDecimal(ghost.unrounded.wpm));
  if (lead === 0) {
    return { won: false, sentence: "A dead heat with the ghost." };
  }
  return lead > 0
    ? { won: true, sentence: `You beat the ghost by ${oneDecimal(lead)} WPM` }
    : { won: false, sentence: `The ghost won by ${oneDecimal(-lead)} WPM.` };
}

/**
 * @param {string} mode
 * @param {Ended} game
 */
function stoppedEarly(mode, { result }) {
  return !result.finished || (mode === "sudden-death" && result.mistakes > 0);
}

/** @param {Ended} game */
function rightWords({ result }) {
  return `${result.rightWords} right ${result.rightWords === 1 ? "word" : "words"}`;
}
