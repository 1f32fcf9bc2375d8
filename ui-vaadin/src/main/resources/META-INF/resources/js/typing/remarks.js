/** What the first page has to say about a game once the server has scored it. */

import { get } from "../api.js";
import { el } from "../dom.js";

/** @import { Result } from "./result.js" */

const WORDS_TO_RANK = 10;
const SETTINGS = ["seconds", "words", "punctuation", "length", "pack"];

/**
 * The read models may or may not have seen this game yet. While they are down, the result simply does not say.
 * @param {Result} result
 * @param {Record<string, unknown>} game as it was created, with its settings
 * @param {number} wpm
 */
export async function remarkOnBest(result, game, wpm) {
  const reply = await get("/api/personal-bests");
  if (!reply.ok) {
    return;
  }
  /** @type {{mode: string, settings: Record<string, unknown>, numbers?: true, wpm: number, game: string}[]} */
  const bests = reply.body.bests;
  const rival = bests.find(
    (best) =>
      best.mode === game.mode &&
      best.numbers === game.numbers &&
      SETTINGS.every((name) => best.settings[name] === game[name]),
  );
  if (!rival || rival.game === game.id || rival.wpm < wpm) {
    result.remark("best", "New personal best");
  }
}

/**
 * @param {Result} result
 * @param {string} mode
 * @param {boolean} isPractice
 * @param {number} rightWords
 */
export function remarkOnUnranked(result, mode, isPractice, rightWords) {
  const practice = "it is in no average and on no board.";
  if (isPractice || ["custom", "correction", "drill"].includes(mode)) {
    result.remark("aside", `Practice: ${practice}`);
  } else if (mode === "sudden-death" && rightWords < WORDS_TO_RANK) {
    result.remark("aside", `A run needs ${WORDS_TO_RANK} right words to rank.`);
  } else {
    result.remark("aside", `Nothing was typed in the second half, so this game was idle: ${practice}`);
  }
}

/** What a guest is told under the result. */
export function invitation() {
  return el("p", { class: "invitation" }, ...waysIn(), " to keep this visit's games and get on the leaderboard.");
}

/** "Register or log in", with its links. */
export function waysIn() {
  const link = (/** @type {string} */ href, /** @type {string} */ label) =>
    el("a", { href, "router-ignore": "" }, label);
  return [link("/register", "Register"), " or ", link("/login", "log in")];
}
