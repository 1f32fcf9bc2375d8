/** A player's games, the latest first, each linked to its replay. */

import { notice } from "../boards/notice.js";
import { Pager } from "../boards/pager.js";
import { Poll } from "../boards/poll.js";
import { el } from "../dom.js";
import { sparkline } from "./sparkline.js";

/** @import { Reply } from "../api.js" */

/**
 * @typedef {object} PastGame
 * @property {string} id
 * @property {string} status
 * @property {string} endedAt
 * @property {boolean} ranked
 * @property {string} [review]
 * @property {string} title
 * @property {string} result
 * @property {number[]} series
 */

const ROWS = 10;
const RETRY_MILLIS = 2000;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

class GameHistory extends HTMLElement {
  #fetching = new Poll(
    () => this.#path(),
    (reply) => this.#show(reply),
    RETRY_MILLIS,
  );
  #pager = new Pager(ROWS, () => this.#fetching.now());
  #body = el("div", {}, notice("Loading", "Fetching the games."));

  connectedCallback() {
    this.replaceChildren(this.#body, this.#pager.element);
    this.#fetching.now();
  }

  disconnectedCallback() {
    this.#fetching.stop();
  }

  #path() {
    return `/api/players/${encodeURIComponent(this.getAttribute("player") ?? "")}/games?${new URLSearchParams(this.#pager.query)}`;
  }

  /** @param {Reply} reply */
  #show(reply) {
    if (!reply.ok) {
      this.#body.replaceChildren(notice("The games cannot be listed", reply.body.detail));
      return;
    }
    this.#fetching.stop();
    const headings = el(
      "tr",
      {},
      el("th", { scope: "col" }, "Game"),
      el("th", { scope: "col", class: "wide-only" }, "Pace"),
      el("th", { scope: "col", class: "number" }, "Result"),
      el("th", { scope: "col", class: "number wide-only" }, "When"),
    );
    this.#body.replaceChildren(
      el(
        "table",
        { class: "table history", "aria-label": "History" },
        el("thead", {}, headings),
        el("tbody", {}, ...reply.body.rows.map(line)),
      ),
    );
    this.#pager.show(reply.body.total);
  }
}

/** @param {PastGame} game */
function line(game) {
  const replay = el("a", { href: `/games/${game.id}`, "router-ignore": "" }, game.title);
  const mark = markOf(game);
  return el(
    "tr",
    {},
    el("td", {}, replay, mark && el("span", { class: "badge" }, mark)),
    el("td", { class: "wide-only" }, sparkline(game.series)),
    el("td", { class: "number" }, game.result),
    el("td", { class: "number muted wide-only" }, WHEN.format(new Date(game.endedAt))),
  );
}

/**
 * Why a game does not count, if it does not.
 * @param {PastGame} game
 */
function markOf({ status, review, ranked }) {
  if (status === "abandoned") {
    return status;
  }
  if (ranked) {
    return "";
  }
  return { pending: "awaits review", voided: "void" }[review ?? ""] ?? "unranked";
}

customElements.define("game-history", GameHistory);
