/** A player's games, the latest first, each linked to its replay. */

import { notice } from "../boards/notice.js";
import { Pager } from "../boards/pager.js";
import { Poll } from "../boards/poll.js";
import { defineElement, el } from "../dom.js";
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

defineElement("game-history", (host, until) => {
  const route = `/api/players/${encodeURIComponent(host.getAttribute("player") ?? "")}/games`;
  const pager = new Pager(ROWS, () => fetching.now());
  /** @type {Poll} */
  const fetching = new Poll(() => `${route}?${new URLSearchParams(pager.query)}`, show, RETRY_MILLIS);
  const list = el("div", {}, notice("Loading", "Fetching the games."));

  /** @param {Reply} reply */
  function show({ ok, body }) {
    list.replaceChildren(ok ? table(body.rows) : notice("The games cannot be listed", body.detail));
    if (ok) {
      fetching.stop();
      pager.show(body.total);
    }
  }

  host.replaceChildren(list, pager.element);
  until.addEventListener("abort", () => fetching.stop());
  fetching.now();
});

/** @param {PastGame[]} games */
function table(games) {
  const headings = el(
    "tr",
    {},
    el("th", { scope: "col" }, "Game"),
    el("th", { scope: "col", class: "wide-only" }, "Pace"),
    el("th", { scope: "col", class: "number" }, "Result"),
    el("th", { scope: "col", class: "number wide-only" }, "When"),
  );
  return el(
    "table",
    { class: "table history", "aria-label": "History" },
    el("thead", {}, headings),
    el("tbody", {}, ...games.map(line)),
  );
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
