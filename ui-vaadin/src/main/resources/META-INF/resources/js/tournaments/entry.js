/** The card at the top of a tournament's page: the way in, and then what its reader most needs to know. */

import { ordinal } from "../contests/contest.js";
import { button, el, say } from "../dom.js";
import { admitted, points, upNext } from "./tournament.js";

/** @import { Feed } from "./feed.js" */
/** @import { Row, Tournament } from "./tournament.js" */

export class Entry {
  #feed;
  #chosen = "";
  #headline = el("p", { class: "entry-headline" });
  #advice = el("p");
  #team = el("select", { id: "team" });
  #teamField = el("span", { class: "row" }, el("label", { for: "team" }, "Team"), this.#team);
  #problem = el("p", { class: "problem", role: "alert" });
  #join = button("Join", () => this.#ask(), { class: "button primary" });
  #door = el("div", { class: "row" }, this.#teamField, this.#join);
  #certificate = el("a", { class: "button primary", "router-ignore": "" }, "Your certificate");
  element = el(
    "div",
    { class: "card entry", hidden: "" },
    el("div", { role: "status" }, this.#headline, this.#advice),
    this.#door,
    this.#problem,
    this.#certificate,
  );

  /** @param {Feed} feed */
  constructor(feed) {
    this.#feed = feed;
    this.#team.addEventListener("change", () => this.#join.hidden && this.#ask());
  }

  /**
   * @param {Tournament} tournament
   * @param {Row | undefined} row the reader's own, unless it is hidden
   */
  show(tournament, row) {
    const { code, you, phase, hidden, removed } = tournament;
    const [headline, advice] = words(tournament, row);
    say(this.#headline, headline);
    say(this.#advice, advice);
    this.element.hidden = !headline;
    this.#join.hidden = Boolean(you || removed);
    this.#offerTeams(tournament);
    this.#door.hidden = this.#join.hidden && this.#teamField.hidden;
    this.#problem.hidden = this.#door.hidden;
    this.#certificate.hidden = phase !== "finished" || hidden || !row?.stages.length;
    if (row) {
      this.#certificate.href = `/tournaments/${code}/certificates/${encodeURIComponent(row.name)}`;
    }
  }

  /**
   * A wrong choice can be mended until the first stage.
   * @param {Tournament} tournament
   */
  #offerTeams({ teams, classTeams, you, phase, removed }) {
    this.#teamField.hidden = teams.length === 0 || (you ? phase !== "lobby" : removed === true);
    if (this.#team.length === 0) {
      const unchosen = classTeams.length > 0 ? "My class, or no team" : "No team";
      this.#team.append(new Option(unchosen, ""), ...teams.map((team) => new Option(team, team)));
    }
    if (you?.team && you.team !== this.#chosen) {
      this.#chosen = you.team;
      this.#team.value = you.team;
      this.#team.options[0].disabled = true;
    }
  }

  async #ask() {
    const problem = await this.#feed.ask("join", { team: this.#team.value || undefined });
    say(this.#problem, problem);
    if (problem && this.#join.hidden) {
      this.#team.value = this.#chosen;
    }
  }
}

/**
 * @param {Tournament} tournament
 * @param {Row | undefined} row
 * @returns {[headline: string, advice: string]}
 */
function words(tournament, row) {
  const { you, phase, stage, stages, hidden, removed } = tournament;
  if (removed) {
    return ["You are watching", "An organiser has removed you from this tournament."];
  }
  if (!you) {
    return phase === "finished" ? ["", ""] : ["Join the tournament", "You join once, for all of its stages."];
  }
  if (phase === "lobby") {
    const welcome = you.team ? `You are in, for team ${you.team}` : "You are in";
    return [welcome, "Stay on this page: each stage opens here by itself."];
  }
  const latest = stages[stage - 1];
  if (phase === "playing") {
    const why = latest.admit ? `is for ${admitted(latest, stages)}` : "goes on without you";
    return you.admitted ? ["", ""] : ["You are watching this stage", `${latest.name} ${why}.`];
  }
  const coming = upNext(tournament);
  const next = coming ? `Next: ${coming.name}, for ${admitted(coming, stages)}. It opens here by itself.` : "";
  if (!row) {
    return [hidden ? "Your place is still a secret" : "You are in", next || "Watch the big screen."];
  }
  const result = row.stages.find((each) => each.stage === stage);
  const gain = result ? `${latest.name}: ${ordinal(result.place)} place, +${points(result.points)}.` : "";
  return [place(row, phase === "finished"), `${gain} ${next}`.trim()];
}

/**
 * @param {Row} row
 * @param {boolean} final
 */
function place(row, final) {
  if (row.points === 0) {
    return final ? "You have no points" : "You have no points yet";
  }
  const rank = final && row.rank === 1 ? "the champion" : `${ordinal(row.rank)} overall`;
  return `You are ${rank}, with ${points(row.points)}`;
}
