/** The table of a contest's standings, a page at a time. */

import { get } from "../api.js";
import { notice } from "../boards/notice.js";
import { Pager } from "../boards/pager.js";
import { button, el, say } from "../dom.js";
import { oneDecimal } from "../typing/figures.js";
import { isInRound, isOver } from "./contest.js";

/** @import { Contest, Standing } from "./contest.js" */

const PAGE = 50;
/** A room full of pages would otherwise ask for the table at every join and every finish. */
const LEAST_PAUSE_MILLIS = 3000;

/** @type {Record<string, string>} */
const OUTCOMES = {
  running: "begun",
  abandoned: "left",
  short: "too short",
  late: "too late",
  pending: "awaits review",
  voided: "voided",
};

export class Standings {
  #path;
  #grant;
  #pager = new Pager(PAGE, () => this.#load());
  #yours = el("p", { class: "your-place" });
  #body = el("div", { class: "scrolls", tabindex: "0", role: "group", "aria-label": "Standings" });
  element;
  /** @type {Contest | undefined} */
  #contest;
  #loaded = { state: "", at: -Infinity };

  /**
   * @param {string} path the contest's, in the API
   * @param {((player: string) => void) | undefined} grant only for an organiser
   */
  constructor(path, grant) {
    this.#path = path;
    this.#grant = grant;
    const csv = el("a", { class: "button", href: `${path}/standings.csv`, download: "" }, "Download CSV");
    const head = el("div", { class: "row spread" }, el("h2", {}, "Standings"), csv);
    this.element = el("section", { class: "card standings" }, head, this.#yours, this.#body, this.#pager.element);
  }

  /** @param {Contest} contest */
  show(contest) {
    this.#contest = contest;
    const due = performance.now() - this.#loaded.at > LEAST_PAUSE_MILLIS && !isInRound(contest);
    if (stateOf(contest) !== this.#loaded.state && (due || this.#grant || !this.#body.firstChild)) {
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
    const grant = contest.shut ? undefined : this.#grant;
    const replays = Boolean(this.#grant) || isOver(contest);
    const heads = [
      ...["#", "Player"].map((label) => el("th", {}, label)),
      ...["WPM", "Accuracy"].map((label) => el("th", { class: "number" }, label)),
      el("th", {}, replays ? "Attempts and replays" : "Attempts"),
      grant ? el("th", { class: "number" }, "Left") : "",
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
        grant ? grantCell(row, grant) : "",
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
 * @param {(player: string) => void} grant
 */
function grantCell({ name, attemptsLeft }, grant) {
  const more = button("Grant", () => grant(name), { class: "button", "aria-label": `Grant ${name} another attempt` });
  return el("td", { class: "number grant" }, `${attemptsLeft} `, more);
}
