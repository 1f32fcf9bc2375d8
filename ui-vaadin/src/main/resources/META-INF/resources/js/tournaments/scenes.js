/** What a tournament's projector shows outside its stages: the lobby, the overall table, and the champion. */

import { el } from "../dom.js";
import { nameTag } from "../show/colours.js";
import { Crowd, invitation } from "../show/lobby.js";
import { confetti, ranking } from "../show/podium.js";
import { play, TUNES } from "../show/sound.js";
import { message } from "../show/stage.js";
import { board } from "./board.js";
import { programme } from "./programme.js";
import { described, namesOf, points, upNext } from "./tournament.js";

/** @import { Table, Tournament } from "./tournament.js" */

const TEAMS_SHOWN = 6;
const STAGES_SHOWN = 8;

/** A scene is made anew only when it has changed, so that nothing blinks or moves twice. */
export class Scenes {
  #crowd = new Crowd(() => play(TUNES.join));
  /** @type {HTMLElement[] | undefined} */
  #lobby;
  /** @type {HTMLElement[]} */
  #parts = [];
  #drawn = "";
  /** @type {number | undefined} */
  #hiddenBefore;

  /**
   * @param {Tournament} tournament
   * @param {Table} table
   * @returns {HTMLElement[]}
   */
  of(tournament, table) {
    if (tournament.phase === "lobby") {
      this.#crowd.show(namesOf(tournament), tournament.players);
      this.#lobby ??= lobby(tournament, this.#crowd);
      return this.#lobby;
    }
    const { players, teams, hidden, unrevealed } = table;
    const state = JSON.stringify([tournament.phase, tournament.stage, players, teams, hidden, unrevealed]);
    if (state !== this.#drawn) {
      this.#drawn = state;
      this.#parts = this.#standings(tournament, table);
      this.#hiddenBefore = hidden ? unrevealed : undefined;
    }
    return this.#parts;
  }

  /**
   * @param {Tournament} tournament
   * @param {Table} table
   */
  #standings(tournament, table) {
    const rows = board(table, { stage: tournament.stage, hiddenBefore: this.#hiddenBefore });
    if (tournament.phase === "between") {
      const shown = table.hidden ? message("The table is a secret for now.") : rows;
      return [shown, el("div", { class: "beside" }, teamsPanel(table), nextPanel(tournament))];
    }
    if (table.hidden) {
      if (table.unrevealed < (this.#hiddenBefore ?? 0)) {
        play(TUNES.place);
      }
      return [rows];
    }
    if (!table.players[0]?.points) {
      return [message("Nobody had a result.")];
    }
    play(TUNES.fanfare);
    return [champion(table), rows, confetti()];
  }
}

/**
 * @param {Tournament} tournament
 * @param {Crowd} crowd
 */
function lobby(tournament, crowd) {
  const { code, url, stages } = tournament;
  const list = programme(tournament);
  list.classList.toggle("long", stages.length > STAGES_SHOWN);
  return [
    invitation({ code, url, qr: `/api/tournaments/${code}/qr.svg` }),
    el("div", { class: "tournament-lobby" }, list, crowd.element),
  ];
}

/** @param {Table} table */
function teamsPanel({ teams }) {
  const places = teams.slice(0, TEAMS_SHOWN).map(({ rank, name, points }) => ({ rank, name, figure: String(points) }));
  return teams.length === 0 ? "" : el("div", { class: "panel teams" }, el("h2", {}, "Teams"), ranking(places));
}

/** @param {Tournament} tournament */
function nextPanel(tournament) {
  const coming = upNext(tournament);
  return coming
    ? el(
        "div",
        { class: "panel up-next" },
        el("span", { class: "muted" }, "Next"),
        el("span", { class: "up-next-name" }, coming.name),
        el("span", {}, described(coming, tournament.stages)),
      )
    : "";
}

/** @param {Table} table */
function champion({ players: [winner], teams: [team] }) {
  const best = el(
    "div",
    { class: "champion" },
    el("span", { class: "champion-crown", "aria-hidden": "true" }),
    el("h2", {}, "Champion"),
    nameTag(winner.name),
    el("span", { class: "champion-points" }, points(winner.points)),
  );
  const bestTeam = team?.points
    ? el("div", { class: "winning-team" }, el("h2", {}, "Winning team"), nameTag(team.name), points(team.points))
    : "";
  return el("div", { class: "honours" }, best, bestTeam);
}
