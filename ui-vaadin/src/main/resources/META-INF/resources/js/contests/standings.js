/** The table of a contest's standings, a page at a time. */

import { get } from "../api.js";
import { notice } from "../boards/notice.js";
import { Pager } from "../boards/pager.js";
import { button, el, say } from "../dom.js";
import { oneDecimal } from "../typing/figures.js";
import { isInRound, isOver } from "./contest.js";

/** @import { Revisit } from "../revisit.js" */
/** @import { Contest, Standing } from "./contest.js" */
/** @import { Controls } from "./controls.js" */

const PAGE = 50;
/** A room full of pages would otherwise ask for the table at every join and every finish. */
const LEAST_PAUSE_MILLIS = 3000;
/** In a round, the server is busy with keys, so a large room asks more seldom. */
const PAUSE_MILLIS_A_RACER = 20;
const ON_REVIEWS =
  "An automatic check flagged each game that awaits review. An organiser will watch its replay, and accept or void it. " +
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
  #yours = el("p", { class: "your-place" });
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
   * @param {Controls | undefined} controls only for an organiser
   * @param {Revisit} revisit keeps the page that is open
   */
  constructor(path, controls, revisit) {
    const turned = (/** @type {number} */ offset) => {
      revisit.set(offset);
      this.#load();
    };
    this.#pager = new Pager(PAGE, turned, revisit.get());
    this.#path = path;
    this.#controls = controls;
    const csv = el("a", { class: "button", href: `${path}/standings.csv`, download: "" }, "Download CSV");
    const head = el("div", { class: "row spread" }, el("h2", {}, "Standings"), csv);
    this.element = el(
      "section",
      { class: "card standings" },
      head,
      this.#yours,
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
    const urgent = this.#controls || !this.#body.firstChild || ownPartOf(contest) !== this.#loaded.own;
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
      const { rows, total, yours } = reply.body;
      const table = total > 0 && this.#table(rows, yours?.name, contest);
      this.#body.replaceChildren(table || nobody(contest));
      say(this.#note, contest.pendingReviews > 0 ? ON_REVIEWS : "");
      say(this.#yours, yours?.rank ? `You are number ${yours.rank}, with ${oneDecimal(yours.unroundedWpm)} WPM.` : "");
      this.#pager.show(total);
    }
  }

  /**
   * @param {Standing[]} rows
   * @param {string | undefined} own
   * @param {Contest} contest
   */
  #table(rows, own, contest) {
    const controls = this.#controls;
    const replays = Boolean(controls) || isOver(contest);
    const heads = [
      ...["#", "Player"].map((label) => el("th", {}, label)),
      ...["WPM", "Accuracy"].map((label) => el("th", { class: "number" }, label)),
      el("th", {}, replays ? "Attempts and replays" : "Attempts"),
      controls ? el("th", { class: "number" }, "Actions") : "",
    ];
    const lines = rows.map((row) =>
      el(
        "tr",
        row.name === own ? { class: "own" } : {},
        el("td", {}, String(row.rank ?? "–")),
        el("td", {}, row.name, row.fullName ? el("span", { class: "muted full-name" }, row.fullName) : ""),
        el("td", { class: "number wpm" }, row.unroundedWpm === undefined ? "" : oneDecimal(row.unroundedWpm)),
        el(
          "td",
          { class: "number" },
          row.unroundedAccuracy === undefined ? "" : `${oneDecimal(row.unroundedAccuracy)}%`,
        ),
        el("td", {}, ...row.attempts.map((attempt) => chip(row, attempt, replays))),
        controls ? actions(row, contest, controls) : "",
      ),
    );
    return el("table", { class: "table" }, el("thead", {}, el("tr", {}, ...heads)), el("tbody", {}, ...lines));
  }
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
function nobody({ shut, code }) {
  return shut
    ? notice("Nobody took part", "This contest is closed.")
    : notice("Nobody has joined yet", `The code is ${code}.`);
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
function actions({ name, attemptsLeft }, { shut }, controls) {
  const grant = button("Grant", () => controls.ask("grants", { player: name }), {
    class: "button",
    "aria-label": `Grant ${name} another attempt`,
  });
  const remove = button("Remove", () => controls.remove(name), { class: "button", "aria-label": `Remove ${name}` });
  return el("td", { class: "number grant" }, ...(shut ? [] : [`${attemptsLeft} left `, grant, " "]), remove);
}
