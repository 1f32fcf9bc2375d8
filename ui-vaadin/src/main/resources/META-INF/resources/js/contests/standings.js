/** The table of a contest's standings, a page at a time. */

import { get } from "../api.js";
import { notice } from "../boards/notice.js";
import { Pager } from "../boards/pager.js";
import { button, el, say } from "../dom.js";
import { coloured } from "../show/colours.js";
import { oneDecimal } from "../typing/figures.js";
import { doorOf, isInRound, isOver } from "./contest.js";
import { gameOf } from "./games.js";

/** @import { Revisit } from "../revisit.js" */
/** @import { Contest, Standing } from "./contest.js" */
/** @import { Controls } from "./controls.js" */

/**
 * @typedef {object} Table
 * @property {Standing[]} rows
 * @property {number} total
 * @property {Standing} [yours]
 * @property {boolean} begun whether it has more to show than names
 */

const PAGE = 50;
/** A room full of pages would otherwise ask for the table at every join and every finish. */
const LEAST_PAUSE_MILLIS = 3000;
/** In a round, the server is busy with keys, so a large room asks more seldom. */
const PAUSE_MILLIS_A_RACER = 20;
const ON_REVIEWS =
  "An automatic check flagged each game that awaits review. A teacher or an organiser will watch its replay, and accept or void it. " +
  "Only then can it take a place.";

/** @type {Record<string, string>} */
const OUTCOMES = {
  running: "begun",
  abandoned: "unfinished",
  short: "too short",
  late: "late",
  pending: "awaits review",
  voided: "voided",
};

export class Standings {
  #path;
  #controls;
  #pager;
  #onLoad;
  #heading = el("h2");
  #csv;
  #note = el("p", { class: "muted standings-note" });
  #body = el("div", { class: "scrolls", tabindex: "0", role: "group", "aria-label": "Standings" });
  element;
  /** @type {Contest | undefined} */
  #contest;
  #loaded = { state: "", own: "", at: -Infinity };
  /** When the rows in sight were asked for, so that an earlier answer cannot replace them. */
  #drawnAt = -Infinity;

  /**
   * @param {string} path the contest's, in the API
   * @param {Controls} controls
   * @param {Revisit} revisit keeps the page that is open
   * @param {(table: Table, contest: Contest) => void} onLoad
   */
  constructor(path, controls, revisit, onLoad) {
    const turned = (/** @type {number} */ offset) => {
      revisit.set(offset);
      this.#load();
    };
    this.#pager = new Pager(PAGE, turned, revisit.get());
    this.#path = path;
    this.#controls = controls;
    this.#onLoad = onLoad;
    this.#csv = el("a", { class: "button", href: `${path}/standings.csv`, download: "" }, "Download CSV");
    const head = el("div", { class: "row spread" }, this.#heading, this.#csv);
    this.element = el(
      "section",
      { class: "card standings", hidden: "" },
      head,
      this.#body,
      this.#note,
      this.#pager.element,
    );
  }

  /**
   * Others' changes may wait for a pause. What would contradict the rest of the page does not.
   * @param {Contest} contest
   * @param {boolean} hidden whether the reader's game has taken the table's place
   */
  show(contest, hidden) {
    this.#contest = contest;
    if (contest.players > 0) {
      this.#body.querySelector(".empty")?.remove();
    }
    const pause = Math.max(LEAST_PAUSE_MILLIS, isInRound(contest) ? contest.players * PAUSE_MILLIS_A_RACER : 0);
    const due = performance.now() - this.#loaded.at > pause;
    const urgent = contest.hosting || !this.#body.firstChild || ownPartOf(contest) !== this.#loaded.own;
    // Before the signal, a racer's page is about to be given its game.
    const inSight = !hidden && !(contest.phase === "countdown" && contest.you?.next);
    if (stateOf(contest) !== this.#loaded.state && inSight && (due || urgent)) {
      this.#load();
    }
  }

  async #load() {
    const contest = /** @type {Contest} */ (this.#contest);
    const asked = { state: stateOf(contest), own: ownPartOf(contest), at: performance.now() };
    this.#loaded = asked;
    const reply = await get(`${this.#path}/standings?${new URLSearchParams(this.#pager.query)}`);
    if (!reply.ok) {
      asked.state = "";
    } else if (asked.at >= this.#drawnAt) {
      this.#drawnAt = asked.at;
      const { rows, total } = reply.body;
      /** @type {(test: (row: Standing) => unknown) => boolean} Those with results are on the first page. */
      const any = (test) =>
        rows.some(test) || (this.#pager.query.offset !== "0" && (contest.round > 0 || !contest.live));
      const begun = isOver(contest) || any(({ rank, attempts }) => rank || attempts.length > 0);
      const table = { ...reply.body, begun };
      this.element.hidden = !begun && !contest.hosting;
      this.#csv.hidden = !any(({ rank }) => rank) && !(isOver(contest) && total > 0);
      this.#body.replaceChildren(total > 0 ? this.#table(table, contest) : nobody(contest));
      say(this.#heading, begun ? "Standings" : "Players");
      say(this.#note, contest.pendingReviews > 0 ? ON_REVIEWS : "");
      this.#pager.show(total);
      this.#onLoad(table, contest);
    }
  }

  /**
   * @param {Table} table
   * @param {Contest} contest
   */
  #table({ rows, yours, begun }, contest) {
    const { heading, figure, detail, detailHeading = "" } = gameOf(contest);
    const replays = this.#controls.organiser || isOver(contest);
    /** @type {[shown: unknown, heading: string, look: string, cell: (row: Standing) => (Node | string)[]][]} */
    const all = [
      [begun, "#", "rank", (row) => [String(row.rank ?? "–")]],
      [true, "Player", "player", player],
      [begun, heading, "number score", (row) => [row.rank ? figure(row) : ""]],
      [begun && detail, detailHeading, "number detail", (row) => [(row.rank && detail?.(row)) || ""]],
      [
        rows.some(({ attempts }) => attempts.length > 0),
        replays ? "Attempts and replays" : "Attempts",
        "attempts",
        (row) => row.attempts.map((attempt) => chip(row, attempt, replays)),
      ],
      [contest.hosting, "Actions", "number grant", (row) => actions(row, contest, this.#controls)],
    ];
    const columns = all.filter(([shown]) => shown);
    const heads = columns.map(([, label, look]) => el("th", { class: look }, label));
    const lines = rows.map((row) => {
      const cells = columns.map(([, , look, cell]) => el("td", { class: look }, ...cell(row)));
      return el("tr", row.name === yours?.name ? { class: "own" } : {}, ...cells);
    });
    return el("table", { class: "table" }, el("thead", {}, el("tr", {}, ...heads)), el("tbody", {}, ...lines));
  }
}

/** @param {Standing} row */
function player({ name, fullName }) {
  const dot = coloured(el("span", { class: "colour-dot" }), name);
  return [dot, name, fullName ? el("span", { class: "muted full-name" }, fullName) : ""];
}

/** @param {Contest} contest */
function stateOf({ revision, phase }) {
  return `${revision} ${phase}`;
}

/** @param {Contest} contest */
function ownPartOf(contest) {
  return JSON.stringify([isOver(contest), Boolean(contest.you), contest.yourLast]);
}

/** @param {Contest} contest */
function nobody(contest) {
  return contest.shut
    ? notice("Nobody took part", "This contest is closed.")
    : notice("Nobody has joined yet", `The code is ${doorOf(contest).code}.`);
}

/**
 * @param {Standing} row
 * @param {Standing["attempts"][number]} used
 * @param {boolean} replays
 */
function chip(row, { attempt, game, outcome, unroundedWpm: wpm }, replays) {
  const label = wpm === undefined ? (OUTCOMES[outcome] ?? outcome) : oneDecimal(wpm);
  const look = { class: `badge attempt ${outcome}` };
  if (!replays || outcome === "running") {
    return el("span", look, label);
  }
  const name = `${label}: replay attempt ${attempt} of ${row.name}`;
  return el("a", { ...look, href: `/games/${game}`, "router-ignore": "", "aria-label": name }, `▸ ${label}`);
}

/**
 * @param {Standing} row
 * @param {Contest} contest
 * @param {Controls} controls
 */
function actions({ name, attemptsLeft }, { shut, game, friends }, controls) {
  const grant = button("Grant", () => controls.ask("grants", { player: name }), {
    class: "button",
    "aria-label": `Grant ${name} another attempt`,
  });
  const remove = button("Remove", () => controls.remove(name), { class: "button", "aria-label": `Remove ${name}` });
  const grants = controls.organiser && !shut && game !== "trivia";
  return [...(grants ? [`${attemptsLeft} left `, grant, " "] : []), name === friends?.host ? "" : remove];
}
