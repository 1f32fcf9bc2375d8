/** Asks an organiser whether each late result counts. */

import { button, el } from "../dom.js";
import { oneDecimal } from "../typing/figures.js";

/** @import { LateResult } from "./contest.js" */

const LONGEST_REASON = 500;

export class LateResults {
  element = el("div", { class: "late-results", role: "status" });
  /** @type {Map<string, HTMLElement>} Each keeps its element, so that a reason is not lost while it is typed. */
  #rows = new Map();
  #decide;

  /** @param {(game: string, decision: {counts: boolean, reason: string}) => void} decide */
  constructor(decide) {
    this.#decide = decide;
  }

  /** @param {LateResult[]} results */
  show(results) {
    for (const [game, row] of this.#rows) {
      if (!results.some((result) => result.game === game)) {
        row.remove();
        this.#rows.delete(game);
      }
    }
    for (const result of results.filter(({ game }) => !this.#rows.has(game))) {
      const row = this.#row(result);
      this.#rows.set(result.game, row);
      this.element.append(row);
    }
  }

  /** @param {LateResult} result */
  #row({ name, game, unroundedWpm: wpm, secondsLate = 0 }) {
    const delay = secondsLate < 120 ? `${secondsLate} s` : `${Math.round(secondsLate / 60)} minutes`;
    const after = secondsLate > 0 ? `${delay} after` : "after";
    const reason = el("input", {
      "aria-label": `Reason for ${name}`,
      placeholder: "Reason",
      maxlength: String(LONGEST_REASON),
      required: "",
    });
    const decide = (/** @type {boolean} */ counts) =>
      reason.reportValidity() && this.#decide(game, { counts, reason: reason.value });
    return el(
      "div",
      { class: "row late-result" },
      el("strong", {}, `${name}'s ${oneDecimal(wpm)} WPM arrived ${after} the end. Does it count?`),
      el("a", { href: `/games/${game}`, target: "_blank" }, "Replay"),
      reason,
      button("Let it count", () => decide(true), { class: "button primary" }),
      button("Leave it out", () => decide(false), { class: "button" }),
    );
  }
}
