/** Draws one page of a leaderboard. */

import { el } from "../dom.js";

/**
 * @typedef {object} Board
 * @property {string} name
 * @property {string} title
 * @property {string} about
 * @property {string} scoreLabel
 * @property {number} decimals
 * @property {{detail: string, label: string, decimals: number, unit: string}[]} columns
 * @property {string} playAt
 * @property {string[]} packs
 */

/** @typedef {{rank: number, name: string, score: number, games: number} & Record<string, any>} Row */

/**
 * The viewer's own row joins a page that lacks it, above or below, wherever its rank puts it.
 * @param {Board} board
 * @param {Row[]} rows
 * @param {Row} [own]
 */
export function boardTable(board, rows, own) {
  const shown = own && !rows.some((row) => row.rank === own.rank) ? [...rows, own] : rows;
  const lines = shown.toSorted((a, b) => a.rank - b.rank).map((row) => line(board, row, row.rank === own?.rank));
  const headings = el(
    "tr",
    {},
    el("th", { scope: "col", class: "board-rank" }, "Rank"),
    el("th", { scope: "col" }, "Player"),
    el("th", { scope: "col", class: "number" }, board.scoreLabel),
    ...board.columns.map((column) => el("th", { scope: "col", class: "number" }, column.label)),
    el("th", { scope: "col", class: "number wide-only" }, "Games"),
  );
  return el(
    "table",
    { class: "table board", "aria-label": board.title },
    el("thead", {}, headings),
    el("tbody", {}, ...lines),
  );
}

/**
 * @param {Board} board
 * @param {Row} row
 * @param {boolean} own
 */
function line(board, row, own) {
  const played = row.games > 0;
  const score = played ? figure(row.score, board.decimals) : "–";
  const marks = [own && "you", played && row.provisional && "provisional"].filter(Boolean);
  return el(
    "tr",
    own ? { class: "own" } : {},
    el(
      "td",
      { class: "board-rank" },
      el("span", played && row.rank <= 3 ? { class: `medal-${row.rank}` } : {}, String(row.rank)),
    ),
    el(
      "td",
      { class: "board-player" },
      el("a", { href: `/players/${encodeURIComponent(row.name)}`, "router-ignore": "" }, row.name),
      ...marks.map((mark) => el("span", { class: "badge" }, mark)),
    ),
    el(
      "td",
      { class: "number board-score" },
      row.game ? el("a", { href: `/games/${row.game}`, title: "Replay", "router-ignore": "" }, score) : score,
    ),
    ...board.columns.map(({ detail, decimals, unit }) =>
      el("td", { class: "number" }, played ? figure(row[detail], decimals) + unit : "–"),
    ),
    el("td", { class: "number wide-only" }, String(row.games)),
  );
}

/**
 * @param {unknown} value
 * @param {number} decimals
 */
function figure(value, decimals) {
  if (typeof value !== "number") {
    return String(value ?? "");
  }
  return decimals === 0 ? value.toLocaleString("en", { maximumFractionDigits: 0 }) : value.toFixed(decimals);
}
