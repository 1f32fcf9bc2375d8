/** The table of a contest's standings, a page at a time. */

import { get } from "../api.js";
import { notice } from "../boards/notice.js";
import { Pager } from "../boards/pager.js";
import { button, el, say } from "../dom.js";
import { oneDecimal } from "../typing/figures.js";
import { isInRound, isOver } from "./contest.js";

/** @import { Contest, Standing } from "./contest.js" */
/** @import { Controls } from "./controls.js" */

const PAGE = 50;
/** A room full of pages would otherwise ask for the table at every join and every finish. */
const LEAST_PAUSE_MILLIS = 3000;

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
  #pager = new Pager(PAGE, () => this.#load());
  #yours = el("p", { class: "your-place" });
  #body = el("div", { class: "scrolls", tabindex: "0", role: "group", "aria-label": "Standings" });
  element;
  /** @type {Contest | undefined} */
  #contest;
  #loaded = { state: "", at: -Infinity };

  /**
   * @param {string} path the contest's, in the API
   * @param {Controls | undefined} controls only for an organiser
   */
  constructor(path, controls) {
    this.#path = path;
    this.#controls = controls;
    const csv = el("a", { class: "button", href: `${path}/standings.csv`, download: "" }, "Download CSV");
    const head = el("div", { class: "row spread" }, el("h2", {}, "Standings"), csv);
    this.element = el("section", { class: "card standings" }, head, this.#yours, this.#body, this.#pager.element);
  }

  /** @param {Contest} contest */
  show(contest) {
    this.#contest = contest;
    const due = performance.now() - this.#loaded.at > LEAST_PAUSE_MILLIS && !isInRound(contest);
    if (stateOf(contest) !== this.#loaded.state && (due || this.#controls || !this.#body.firstChild)) {
      this.#load();
    }
  }

  async #load() {
    const contest = /** @type {Contest} */ (this.#contest);
    const asked = { state: stateOf(contest), at: performance.now() };
    this.#loaded = asked;
    const reply = await get(`${this.#path}/standings?${new URLSearchParams(this.#pager.query)}`);
    if (!reply.ok) {
      asked.state = "";
    } else if (asked === this.#loaded) {
      const { rows, total, yours } = reply.body;
      const table = total > 0 && this.#table(rows, yours?.name, contest);
      this.#body.replaceChildren(table || notice("Nobody has joined yet", `The code is ${contest.code}.`));
      say(this.#yours, yours?.rank ? `You are number ${yours.rank}, with ${oneDecimal(yours.wpm)} WPM.` : "");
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
      controls ? el("th", { class: "number" }, contest.shut ? "Actions" : "Left") : "",
    ];
    const lines = rows.map((row) =>
      el(
        "tr",
        row.name === own ? { class: "own" } : {},
        el("td", {}, String(row.rank ?? "–")),
        el("td", {}, row.name, row.fullName ? el("span", { class: "muted full-name" }, row.fullName) : ""),
        el("td", { class: "number wpm" }, row.wpm === undefined ? "" : oneDecimal(row.wpm)),
        el("td", { class: "number" }, row.accuracy === undefined ? "" : `${oneDecimal(row.accuracy)}%`),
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

/**
 * @param {Standing} row
 * @param {Standing["attempts"][number]} used
 * @param {boolean} replays
 */
function chip(row, { attempt, game, outcome, wpm }, replays) {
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
  return el("td", { class: "number grant" }, ...(shut ? [] : [`${attemptsLeft} `, grant, " "]), remove);
}
