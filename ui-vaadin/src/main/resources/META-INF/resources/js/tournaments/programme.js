/** A tournament's stages in order, with the present one marked. */

import { el } from "../dom.js";
import { described } from "./tournament.js";

/** @import { Tournament } from "./tournament.js" */

/**
 * @param {Tournament} tournament
 * @param {boolean} [linked] whether a stage that is over leads to its own page
 */
export function programme({ phase, stage: latest, stages }, linked = false) {
  const items = stages.map((stage, index) => {
    const now = phase === "playing" && index + 1 === latest;
    const done = index < latest && !now;
    const name =
      linked && done ? el("a", { href: `/contests/${stage.contest}`, "router-ignore": "" }, stage.name) : stage.name;
    return el(
      "li",
      now ? { "aria-current": "step" } : { class: done ? "done" : "" },
      el("span", { class: "programme-number", "aria-hidden": "true" }, String(index + 1)),
      el("span", { class: "programme-name" }, name),
      el("span", { class: "programme-about" }, described(stage, stages) + (done ? " · played" : "")),
    );
  });
  return el("ol", { class: "programme", "aria-label": "Programme" }, ...items);
}
