/** One leaderboard with its search, its packs and its pages, kept up to date. */

import { el, say } from "../dom.js";
import { boardTable } from "./board-table.js";
import { notice } from "./notice.js";
import { Pager } from "./pager.js";
import { Poll } from "./poll.js";

/** @import { Reply } from "../api.js" */
/** @import { Board, Row } from "./board-table.js" */

const ROWS = 20;
const EVERY_MILLIS = 1000;

export class BoardPanel {
  #board;
  #poll = new Poll(
    () => this.#path(),
    (reply) => this.#show(reply),
    EVERY_MILLIS,
  );
  #pager = new Pager(ROWS, () => this.#poll.now());
  #search = el("input", {
    type: "search",
    maxlength: "64",
    placeholder: "Find a player",
    "aria-label": "Find a player",
  });
  #pack = el("select", { "aria-label": "Pack" }, el("option", { value: "" }, "All packs"));
  #problem = el("p", { class: "problem", role: "status" });
  #body = el("div", {}, notice("Loading", "Fetching the board."));
  #drawn = "";

  /**
   * @param {Board} board
   * @param {string} pack
   * @param {(pack: string) => void} packChosen
   */
  constructor(board, pack, packChosen) {
    this.#board = board;
    this.#pack.append(...board.packs.map((name) => el("option", { value: name }, name)));
    this.#pack.value = board.packs.includes(pack) ? pack : "";
    this.#pack.hidden = board.packs.length === 0;
    this.#pack.addEventListener("change", () => packChosen(this.#pack.value));
    const filters = el("div", { class: "board-filters" }, this.#pack, this.#search);
    filters.addEventListener("input", () => {
      this.#pager.reset();
      this.#poll.now();
    });
    const heading = el(
      "div",
      { class: "row spread" },
      el("span", { class: "muted board-about" }, board.about),
      filters,
    );
    this.element = el("section", { class: "card" }, heading, this.#problem, this.#body, this.#pager.element);
    this.#poll.now();
  }

  stop() {
    this.#poll.stop();
  }

  #path() {
    const query = new URLSearchParams({ ...this.#pager.query, search: this.#search.value, pack: this.#pack.value });
    return `/api/leaderboards/${this.#board.name}?${query}`;
  }

  /**
   * A failure leaves the last rows standing under its message.
   * @param {Reply} reply
   */
  #show(reply) {
    say(this.#problem, reply.ok ? "" : reply.body.detail);
    const state = JSON.stringify([reply.body, this.#search.value]);
    if (!reply.ok || state === this.#drawn) {
      return;
    }
    this.#drawn = state;
    /** @type {{rows: Row[], total: number, own?: Row}} */
    const { rows, total, own } = reply.body;
    const table = rows.length > 0 || own ? [boardTable(this.#board, rows, own)] : [];
    this.#keepingFocus(() => this.#body.replaceChildren(...(total === 0 ? [this.#nobody()] : []), ...table));
    this.#pager.show(total);
  }

  #nobody() {
    const play = el("a", { href: this.#board.playAt, class: "button primary", "router-ignore": "" }, "Play");
    return this.#search.value.trim()
      ? notice("Nobody by that name", "Try a part of it.")
      : notice("Nobody is on this board yet", "First place is there for the taking.", play);
  }

  /** @param {() => void} redraw */
  #keepingFocus(redraw) {
    const focused = this.#body.querySelector("a:focus")?.getAttribute("href");
    redraw();
    [...this.#body.querySelectorAll("a")]
      .find((link) => link.getAttribute("href") === focused)
      ?.focus({ preventScroll: true });
  }
}
