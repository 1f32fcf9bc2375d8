/** The overall table, a page at a time, and the teams' table. */

import { notice } from "../boards/notice.js";
import { Pager } from "../boards/pager.js";
import { ordinal } from "../contests/contest.js";
import { button, el, say } from "../dom.js";
import { coloured } from "../show/colours.js";
import { movement } from "./movement.js";

/** @import { Desk } from "./desk.js" */
/** @import { Row, Table, Tournament } from "./tournament.js" */

const PAGE = 20;

export class Tables {
  #desk;
  #heading = el("h2");
  #note = el("p", { class: "muted" });
  #players = el("div", { class: "scrolls", tabindex: "0", role: "group", "aria-label": "Overall table" });
  #teams = el("section", { class: "card team-table" });
  /** @type {Table | undefined} */
  #drawn;
  pager;
  element;

  /**
   * @param {Desk | undefined} desk only for an organiser
   * @param {() => void} turned
   */
  constructor(desk, turned) {
    this.#desk = desk;
    this.pager = new Pager(PAGE, turned);
    const overall = el("section", { class: "card overall" }, this.#heading, this.#note, this.#players);
    overall.append(this.pager.element);
    this.element = el("div", { class: "tournament-tables", hidden: "" }, overall, this.#teams);
  }

  /**
   * @param {Tournament} tournament
   * @param {Table} table
   */
  show(tournament, table) {
    const { phase, stage, you } = tournament;
    const scored = stage > (phase === "playing" ? 1 : 0);
    this.element.hidden = !scored && !this.#desk;
    say(this.#heading, scored ? "Overall table" : "Players");
    if (table === this.#drawn) {
      return;
    }
    this.#drawn = table;
    const { players, teams, total } = table;
    const hidden = table.hidden && total > 0;
    say(this.#note, hidden ? whatIsHidden(table, Boolean(this.#desk)) : "");
    this.#players.replaceChildren(players.length > 0 ? this.#playersTable(tournament, table) : nobody(table));
    this.pager.show(total);
    this.#teams.hidden = !scored || teams.length === 0;
    this.#teams.replaceChildren(el("h2", {}, "Teams"), teamsTable(teams, you?.team));
  }

  /**
   * @param {Tournament} tournament
   * @param {Table} table
   */
  #playersTable({ stages, stage }, { players, yours }) {
    const desk = this.#desk;
    const opened = stages.slice(0, stage);
    const heads = [
      el("th", {}, "#"),
      el("th", {}, "Player"),
      ...opened.map(({ name }) => el("th", { class: "number by-stage" }, name)),
      el("th", { class: "number" }, "Points"),
      desk ? el("th", { class: "number" }, "Actions") : "",
    ];
    const lines = players.map((row) =>
      el(
        "tr",
        row.name === yours?.name ? { class: "own" } : {},
        el("td", {}, row.points > 0 ? `${row.rank} ` : "–", movement(row)),
        who(row),
        ...opened.map((_, index) => result(row, index + 1)),
        el("td", { class: "number points" }, String(row.points)),
        desk ? removal(row, desk) : "",
      ),
    );
    return tableOf(heads, lines);
  }
}

/** @param {Row} row */
function who({ name, fullName, team }) {
  const about = [fullName, team].filter(Boolean).join(" · ");
  const dot = coloured(el("span", { class: "colour-dot" }), name);
  return el("td", {}, dot, name, about ? el("span", { class: "muted full-name" }, about) : "");
}

/**
 * @param {Row} row
 * @param {number} stage
 */
function result({ stages }, stage) {
  const won = stages.find((each) => each.stage === stage);
  const parts = won ? [String(won.points), el("span", { class: "muted full-name" }, ordinal(won.place))] : [];
  return el("td", { class: "number by-stage" }, ...parts);
}

/**
 * @param {Row} row
 * @param {Desk} desk
 */
function removal({ name }, desk) {
  const look = { class: "button", "aria-label": `Remove ${name} from the tournament` };
  return el(
    "td",
    { class: "number" },
    button("Remove", () => desk.remove(name), look),
  );
}

/**
 * @param {Table["teams"]} teams
 * @param {string | undefined} own
 */
function teamsTable(teams, own) {
  const lines = teams.map(({ rank, name, points }) =>
    el(
      "tr",
      name === own ? { class: "own" } : {},
      el("td", {}, points > 0 ? String(rank) : "–"),
      el("td", {}, name),
      el("td", { class: "number points" }, String(points)),
    ),
  );
  return tableOf([el("th", {}, "#"), el("th", {}, "Team"), el("th", { class: "number" }, "Points")], lines);
}

/**
 * @param {(HTMLElement | string)[]} heads
 * @param {HTMLElement[]} lines
 */
function tableOf(heads, lines) {
  return el("table", { class: "table" }, el("thead", {}, el("tr", {}, ...heads)), el("tbody", {}, ...lines));
}

/**
 * @param {Table} table
 * @param {boolean} organiser
 */
function whatIsHidden({ unrevealed }, organiser) {
  const places = unrevealed === 1 ? "first place" : `places 1 to ${unrevealed}`;
  return organiser ? `Only organisers can see ${places}.` : `Still to be revealed: ${places}.`;
}

/** @param {Table} table */
function nobody({ unrevealed }) {
  return unrevealed > 0
    ? notice("The table is hidden", "It is revealed from the bottom up.")
    : notice("Nobody has joined yet", "Put the projector on the wall: it shows the code.");
}
