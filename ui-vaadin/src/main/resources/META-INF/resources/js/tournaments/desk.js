/** An organiser's part of a tournament's page: the next button, and the few things beside it. */

import { howToJoin } from "../contests/invitation.js";
import { button, el, say } from "../dom.js";
import { NextButton } from "../show/next-button.js";
import { nextMove } from "./steps.js";

/** @import { Feed } from "./feed.js" */
/** @import { Table, Tournament } from "./tournament.js" */

export class Desk {
  #feed;
  #next;
  #hidden = false;
  #invitation = el("p");
  #problem = el("p", { class: "problem", role: "alert" });
  #hide = button("", () => this.#toggleHiding(), { class: "button" });
  #certificates;
  element;

  /**
   * @param {string} code
   * @param {Feed} feed
   * @param {AbortSignal} until
   */
  constructor(code, feed, until) {
    this.#feed = feed;
    this.#next = new NextButton(until);
    this.#certificates = el("a", { href: `/tournaments/${code}/certificates`, "router-ignore": "" }, "Certificates");
    const csv = { class: "button", href: `/api/tournaments/${code}/standings.csv`, download: "" };
    this.element = el(
      "section",
      { class: "card tournament-desk", "aria-label": "Running the tournament", hidden: "" },
      this.#invitation,
      el("div", { class: "row" }, this.#next.element, this.#certificates, this.#hide, el("a", csv, "Overall CSV")),
      this.#problem,
    );
  }

  /**
   * @param {Tournament} tournament
   * @param {Table} table
   */
  show(tournament, { unrevealed }) {
    const { phase, hidden } = tournament;
    const move = nextMove(tournament, unrevealed);
    const inviting = phase === "lobby" || phase === "between";
    this.#hidden = hidden;
    this.element.hidden = false;
    say(this.#invitation, inviting ? howToJoin(tournament) : "");
    this.#next.offer(move && { label: move.label, press: () => this.#ask(move.action, move.body) });
    say(this.#hide, hidden ? "Show the table" : "Hide the table");
    this.#certificates.hidden = phase !== "finished";
    this.#certificates.className = hidden ? "button" : "button primary";
  }

  /** @param {string} name */
  remove(name) {
    if (confirm(`Remove ${name} from this tournament? They lose their points, and cannot join again.`)) {
      this.#ask(`players/${encodeURIComponent(name)}`, {}, { method: "DELETE" });
    }
  }

  #toggleHiding() {
    // The Space that follows is meant for the next button.
    if (!this.#hide.matches(":focus-visible")) {
      this.#hide.blur();
    }
    if (!this.#hidden || confirm("Show the whole table to everyone now?")) {
      this.#ask("hide", { hidden: !this.#hidden });
    }
  }

  /** @param {Parameters<Feed["ask"]>} request */
  async #ask(...request) {
    say(this.#problem, await this.#feed.ask(...request));
  }
}
