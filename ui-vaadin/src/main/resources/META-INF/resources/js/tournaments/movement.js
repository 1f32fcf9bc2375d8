/** How the latest stage has moved a player up or down the overall table. */

import { el } from "../dom.js";

/** @import { Row } from "./tournament.js" */

/** @param {Row} row */
export function movement({ rank, rankBefore = rank }) {
  const by = Math.abs(rankBefore - rank);
  if (by === 0) {
    return el("span", { class: "movement" });
  }
  const [way, arrow] = rank < rankBefore ? ["up", "▲"] : ["down", "▼"];
  return el("span", { class: `movement ${way}`, role: "img", "aria-label": `${way} ${by}` }, `${arrow}${by}`);
}
