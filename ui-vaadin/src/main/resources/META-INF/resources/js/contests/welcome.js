/** A player's lobby: their own name and colour, what will happen, and who else is here. */

import { el } from "../dom.js";
import { nameTag } from "../show/colours.js";
import { Crowd } from "../show/lobby.js";

/** @import { ContestGame } from "./games.js" */
/** @import { Table } from "./standings.js" */

export class Welcome {
  #own = el("p", { class: "welcome-own" });
  #crowd = new Crowd();
  element;

  /** @param {ContestGame} game */
  constructor({ briefing }) {
    const parts = [this.#own, briefing ? el("p", {}, briefing) : "", this.#crowd.element];
    this.element = el("section", { class: "card welcome", "aria-label": "Lobby", hidden: "" }, ...parts);
  }

  /**
   * @param {Table} table
   * @param {boolean} hosting a host has a list of the players, with buttons
   */
  show({ rows, total, yours, begun }, hosting) {
    this.element.hidden = begun || (hosting && !yours);
    this.#own.hidden = !yours;
    if (yours && this.#own.lastChild?.textContent !== yours.name) {
      this.#own.replaceChildren("Welcome, ", nameTag(yours.name));
    }
    this.#crowd.element.hidden = hosting;
    this.#crowd.show(begun || hosting ? [] : rows.map(({ name }) => name), total);
  }
}
