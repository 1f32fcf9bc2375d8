/** What differs between the games of a contest. The pages around them are the same for all. */

import { defineElement, el } from "../dom.js";

/** @import { Revisit } from "../revisit.js" */
/** @import { Contest, Standing } from "./contest.js" */

/**
 * @typedef {object} Context
 * @property {string} path the contest's, in the API
 * @property {() => Promise<unknown>} changed asks for the contest at once, and settles when the page shows it
 * @property {AbortSignal} until ends with the page
 */

/** @typedef {{label: string, action: string, body?: object}} Move a host's step, posted to `action` under the path */

/**
 * A player's part of the contest's page, from joining to their result.
 * @typedef {object} Seat
 * @property {HTMLElement} element
 * @property {boolean} playing whether the game has the player's attention, so that the rest of the page gives way
 * @property {number} [pollMillis] how often it needs the contest, if not as usual
 * @property {(contest: Contest) => void} show
 * @property {() => Move | undefined} [next] as a scene's, for a host whose projector has no login
 */

/**
 * The projector's stage while a round is played.
 * @typedef {object} Scene
 * @property {HTMLElement} element
 * @property {HTMLElement} [poster] stands in the lobby
 * @property {(screen: any) => void} show takes each reply of `/screen`
 * @property {(screen: any) => string} status the line beside the contest's name
 * @property {() => Move | undefined} [next] the host's next step, if any
 */

/** @typedef {(context: Context & {revisit: Revisit}) => Seat} NewSeat */

/**
 * @typedef {object} ContestGame
 * @property {(contest: Contest) => string} terms such as "10 questions · 20 seconds each"
 * @property {string} noun such as "race", for "Start the race"
 * @property {string} heading of the column of scores
 * @property {(standing: Standing) => string} figure a score alone
 * @property {(standing: Standing) => string} worded a score with its unit. Only a tournament's are called points.
 * @property {(standing: Standing) => string} [detail] a second figure with its unit, such as "7 right"
 * @property {string} [detailHeading] of the column of those
 * @property {string} [briefing] tells a player in the lobby what will happen
 * @property {(contest: Contest) => string} [waitingFor] names those who keep a round from ending
 * @property {string} [stopWarning] what ending a round means for those who still play, if not what it does in a race
 * @property {() => Promise<NewSeat>} loadSeat fetches the scripts that only a player needs
 * @property {(context: Context) => Seat} [watch] for a visitor who has no seat
 * @property {(context: Context & {host: boolean}) => Scene} scene
 * @property {(path: string, round: number) => Promise<{element: HTMLElement, play: () => void} | string>} [replay]
 *   of a round, or else why there is none
 */

/** @type {Record<string, () => Promise<ContestGame>>} */
const IMPORTS = {
  typing: async () => (await import("./typing-contest.js")).typingContest,
  trivia: async () => (await import("../quiz/quiz-contest.js")).quizContest,
  bomb: async () => (await import("../bomb/round/contest.js")).bombContest,
};

/** @type {Record<string, ContestGame & {seat?: NewSeat}>} */
const loaded = {};

/**
 * Defines an element that is mounted once the game in its `data-game` is loaded, with its seat if it has `data-player`.
 * One that names no game, as a tournament, waits for all games and seats, so that no later stage has to fetch a script
 * from a busy or an upgraded server.
 * @type {typeof defineElement}
 */
export function defineGameElement(tag, mount) {
  defineElement(tag, async (host, until) => {
    const { game, player } = host.dataset;
    try {
      await (game
        ? load(game, player !== undefined)
        : Promise.all(Object.keys(IMPORTS).map((each) => load(each, true))));
    } catch (failure) {
      host.replaceChildren(el("p", { class: "problem", role: "alert" }, "The game did not load. Reload the page."));
      console.error(failure);
      return;
    }
    if (!until.aborted) {
      mount(host, until);
    }
  });
}

/**
 * @param {string} game
 * @param {boolean} seated
 */
async function load(game, seated) {
  loaded[game] ??= await IMPORTS[game]();
  if (seated) {
    loaded[game].seat ??= await loaded[game].loadSeat();
  }
}

/** @param {Pick<Contest, "game">} contest */
export function gameOf({ game }) {
  return loaded[game];
}
