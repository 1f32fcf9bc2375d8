/** A player's place, which stands above all else once their game is over. */

import { el, say } from "../dom.js";
import { coloured } from "../show/colours.js";
import { counted, isOver, ordinal } from "./contest.js";

/** @import { Contest } from "./contest.js" */
/** @import { ContestGame } from "./games.js" */
/** @import { Table } from "./standings.js" */

export class OwnPlace {
  #game;
  #awaited = false;
  #rank = el("strong", { class: "own-rank" });
  #sentence = el("p", { class: "your-place" });
  #among = el("p");
  element = el(
    "div",
    { class: "own-place", role: "status", hidden: "" },
    this.#rank,
    el("div", {}, this.#sentence, this.#among),
  );

  /** @param {ContestGame} game */
  constructor(game) {
    this.#game = game;
  }

  /** A game may have scrolled the page to clear a phone's keyboard, so the place that follows it comes into sight. */
  followGame() {
    this.#awaited = true;
  }

  /**
   * @param {Table} table
   * @param {Contest} contest
   */
  show({ yours, total }, contest) {
    this.element.hidden = !yours?.rank;
    if (yours?.rank) {
      coloured(this.element, yours.name);
      say(this.#rank, ordinal(yours.rank));
      say(this.#sentence, `You are number ${yours.rank}, with ${this.#game.worded(yours)}.`);
      say(this.#among, `Of ${counted(total, "player")}${isOver(contest) ? "" : ", so far"}`);
      if (this.#awaited) {
        this.#awaited = false;
        this.element.scrollIntoView({ block: "center" });
      }
    }
  }
}
