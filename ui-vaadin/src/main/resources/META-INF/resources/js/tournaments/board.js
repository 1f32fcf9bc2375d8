/** The overall table on the projector: who has moved, and which places are still a secret. */

import { el } from "../dom.js";
import { coloured } from "../show/colours.js";
import { movement } from "./movement.js";
import { A_SCREENFUL } from "./steps.js";

/** @import { Row, Table } from "./tournament.js" */

/**
 * @param {Table} table its first rows that everyone may see
 * @param {object} news
 * @param {number} [news.stage] the one whose points have just been added
 * @param {number} [news.hiddenBefore] how many rows were hidden when it was last drawn
 */
export function board({ players, unrevealed }, { stage, hiddenBefore }) {
  // Once the reveal has come near enough, the places that are left stand above those that are known.
  const masked = players.length === 0 || unrevealed < A_SCREENFUL ? Math.min(unrevealed, A_SCREENFUL) : 0;
  const secrets = Array.from({ length: masked }, (_, index) => secret(index + 1));
  const known = players.slice(0, A_SCREENFUL - masked).map((row, index) => {
    const item = line(row, stage);
    if (hiddenBefore === undefined) {
      const from = Math.min((row.rankBefore ?? row.rank) - row.rank, A_SCREENFUL - index);
      item.style.setProperty("--from", String(from));
    } else {
      item.classList.toggle("fresh", unrevealed + index < hiddenBefore);
    }
    return item;
  });
  const list = el("ol", { class: "board", "aria-label": "Overall table" }, ...secrets, ...known);
  list.style.setProperty("--rows", String(list.children.length));
  return list;
}

/**
 * @param {Row} row
 * @param {number} [stage]
 */
function line(row, stage) {
  const gain = row.stages.find((result) => result.stage === stage)?.points;
  const item = el(
    "li",
    {},
    el("span", { class: "board-rank" }, row.points > 0 ? String(row.rank) : "–"),
    el("span", { class: "board-name" }, row.name, row.team ? el("span", { class: "board-team" }, ` ${row.team}`) : ""),
    movement(row),
    el("span", { class: "board-gain" }, gain ? `+${gain}` : ""),
    el("span", { class: "board-points" }, String(row.points)),
  );
  return coloured(item, row.name);
}

/** @param {number} rank */
function secret(rank) {
  return el(
    "li",
    { class: "secret" },
    el("span", { class: "board-rank" }, String(rank)),
    el("span", { class: "board-name" }, "?"),
  );
}
