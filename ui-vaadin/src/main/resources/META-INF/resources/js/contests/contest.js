/** A contest as the API describes it, and the words for that. */

/**
 * @typedef {object} Contest
 * @property {string} code
 * @property {string} name
 * @property {string} url
 * @property {"typing" | "bomb" | "trivia"} game
 * @property {string} [mode]
 * @property {{seconds?: number, words?: number, punctuation?: boolean, length?: string, pack?: string, questions?: number}} settings
 * @property {string} [tournament] the code of the one in which it is a stage
 * @property {number} [stage]
 * @property {boolean} [cancelled]
 * @property {{host?: string, race: number, firstRound: number, emptyLanes: number, ghosts: string[]}} [friends]
 * @property {number} attempts
 * @property {boolean} live
 * @property {string} [opens]
 * @property {string} [closes]
 * @property {"scheduled" | "open" | "finishing" | "lobby" | "countdown" | "racing" | "review" | "finished"} phase
 * @property {boolean} hosting whether the caller may run it
 * @property {boolean} shut
 * @property {number} round
 * @property {number} rounds
 * @property {number} [clock]
 * @property {number} players
 * @property {number} pendingReviews
 * @property {{count: number, names: string[]}} missing those whose last keys are awaited
 * @property {LateResult[]} [late]
 * @property {number} revision
 * @property {{outcome: string, finished: boolean, leftOutBecause?: string}} [yourLast] the caller's last attempt
 * @property {{game?: string, next?: number, attemptsLeft: number}} [you]
 */

/**
 * @typedef {object} Standing
 * @property {number} [rank]
 * @property {string} name
 * @property {string} [fullName]
 * @property {number} [score] WPM, a bomb score or chips
 * @property {number} [right] codes defused, or questions answered rightly
 * @property {number} [unroundedWpm]
 * @property {number} [unroundedAccuracy]
 * @property {string} [game]
 * @property {{attempt: number, game: string, outcome: string, unroundedWpm?: number}[]} attempts
 * @property {number} attemptsLeft
 */

/** @typedef {{name: string, game: string, unroundedWpm: number, secondsLate?: number}} LateResult */

const NAMES_SAID = 8;

/**
 * Such as "Ada, Bo and 12 more".
 * @param {Pick<Contest, "missing">} contest
 */
export function missingNames({ missing }) {
  const names = missing.names.slice(0, NAMES_SAID);
  const more = missing.count - names.length;
  return listed(more > 0 ? [...names, `${more} more`] : names);
}

/**
 * Names those who are missing once the clock has run out or, in a race without one, once few are left.
 * @param {Contest} contest
 */
export function waitingFor(contest) {
  const { phase, clock = 0, settings, missing, players } = contest;
  const fewLeft = missing.count <= NAMES_SAID && missing.count < players;
  const due = settings.seconds ? clock >= settings.seconds * 1000 : fewLeft;
  const awaited = phase === "finishing" || (phase === "racing" && due);
  return awaited && missing.count > 0 ? `Waiting for ${missingNames(contest)}` : "";
}

/** @param {Contest} contest */
export function isOver({ phase }) {
  return phase === "review" || phase === "finished";
}

/** @param {Contest} contest */
export function isInRound({ phase }) {
  return phase === "countdown" || phase === "racing";
}

/**
 * A rematch counts its rounds from 1 again.
 * @param {Contest} contest
 */
export function sinceRematch({ round, rounds, friends }) {
  const before = (friends?.firstRound ?? 1) - 1;
  return { before, round: round - before, rounds: rounds - before };
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * Such as "Ada, Bo and Cy".
 * @param {string[]} names
 */
export function listed(names) {
  return new Intl.ListFormat("en-GB").format(names);
}

/**
 * Such as "22nd".
 * @param {number} place
 */
export function ordinal(place) {
  const teen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!teen && ["th", "st", "nd", "rd"][place % 10]) || "th"}`;
}

/**
 * On the reader's clock, which it names: theirs may not be the organiser's.
 * @param {string | undefined} instant
 */
export function moment(instant) {
  return new Date(instant ?? 0).toLocaleString("en-GB", {
    day: "numeric",
    month: "short",
    year: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "short",
  });
}

/**
 * Such as "30 seconds · punctuation · best of 2 rounds".
 * @param {Contest} contest
 */
export function terms({ mode, settings, attempts, live }) {
  return [
    mode === "sudden-death" && "sudden death",
    mode === "custom" && "the host's text",
    settings.seconds && `${settings.seconds} seconds`,
    settings.words && `${settings.words} words`,
    settings.length && `a ${settings.length} quote`,
    settings.punctuation && "punctuation",
    (attempts > 1 ? "best of " : "") + counted(attempts, live ? "round" : "attempt"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * The way in. A stage of a tournament has none of its own.
 * @param {Contest} contest
 */
export function doorOf({ code, url, tournament }) {
  const path = tournament ? `/tournaments/${tournament}` : `/contests/${code}`;
  return { code: tournament ?? code, url: url.replace(/\/contests\/[^/]*$/, path), qr: `/api${path}/qr.svg` };
}

/**
 * @param {Contest} contest
 * @param {string} noun its game's, such as "race"
 */
export function status(contest, noun) {
  const { round, rounds } = sinceRematch(contest);
  const ofRounds = (/** @type {number} */ number) => (rounds > 1 ? `Round ${number} of ${rounds}` : `The ${noun}`);
  return {
    scheduled: `Opens ${moment(contest.opens)}`,
    open: `Open until ${moment(contest.closes)}`,
    finishing: "The last attempts are being finished",
    lobby: `${ofRounds(round + 1)} starts soon`,
    countdown: "Get ready",
    racing: `${ofRounds(round)} is on`,
    review: `The podium waits for ${counted(contest.pendingReviews, "review")}`,
    finished: contest.cancelled ? "Cancelled" : "Final standings",
  }[contest.phase];
}
