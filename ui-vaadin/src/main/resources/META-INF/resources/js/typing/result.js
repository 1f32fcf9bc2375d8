/** What a game came to: figures, graphs, mistyped words and what to do next. */

import { el, say } from "../dom.js";
import { awaitingReview, whyFlagged } from "../review.js";
import { keyChanges } from "./drill.js";
import { FigureList } from "./figures.js";
import { graphsOf } from "./graphs.js";

/** @import { Point } from "./graphs.js" */
/** @import { Figures } from "./round.js" */

/** @typedef {Figures & {consistency: number, mistyped: string[], series: Point[]}} Score */

const MOST_WORDS_SHOWN = 40;

export class Result {
  #figures = new FigureList("result-figures", ["wpm", "accuracy", "raw", "mistakes", "consistency", "millis"]);
  #remarks = el("div", { class: "remarks", role: "status" });
  #details = el("div", { class: "result-details" });
  #actions = el("div", { class: "result-actions" });
  /** It can take the focus, so that keys typed just after the end press no button. */
  element = el("section", { class: "result", "aria-label": "Result", tabindex: "-1" });
  /** @type {ReturnType<typeof graphsOf> | undefined} */
  #graphs;
  #id;
  #isDrill;

  /**
   * @param {object} parts
   * @param {string} parts.id the game's
   * @param {string} [parts.source] where a quote is from
   * @param {string | boolean} [parts.drill] whether it is the viewer's own drill
   * @param {Node} [parts.inset] stands between the figures and the graphs
   */
  constructor({ id, source, drill, inset }) {
    this.#id = id;
    this.#isDrill = Boolean(drill);
    const credit = source ? el("p", { class: "quote-source" }, source) : "";
    this.element.append(this.#figures.element, credit, this.#remarks, inset ?? "", this.#details, this.#actions);
  }

  /**
   * The browser's own count, until the server's arrives.
   * @param {Figures} figures
   */
  showPending(figures) {
    this.#figures.show(figures);
    const wait = "Saving your game. Without a connection, keep this tab open: it is sent as soon as there is one.";
    this.#details.replaceChildren(el("p", { class: "empty no-graphs saving" }, wait));
  }

  /** @param {{result: Score, unrounded: Partial<Score>, review?: string}} game */
  show({ result, unrounded, review }) {
    this.#figures.show({ ...result, ...unrounded });
    this.#graphs = graphsOf(result.series);
    this.#details.replaceChildren(this.#graphs.element, mistypedWords(result.mistyped));
    if (this.#isDrill) {
      this.#details.prepend(keyChanges(this.#id));
    }
    this.element.classList.add("scored");
    if (review === "pending") {
      const remark = this.remark("warning", awaitingReview());
      whyFlagged(this.#id).then((why) => say(remark, awaitingReview(why)));
    } else if (review === "voided") {
      this.remark("warning", "This game has been voided. It is in no average and on no board.");
    }
  }

  /** @param {string} detail */
  showFailure(detail) {
    this.#details.replaceChildren();
    this.remark("warning", `This game was not saved. ${detail}`);
  }

  /**
   * @param {"best" | "warning" | "aside"} kind
   * @param {...(Node | string)} content
   */
  remark(kind, ...content) {
    return this.#remarks.appendChild(el("p", { class: kind }, ...content));
  }

  /** @param {...Node} actions */
  offer(...actions) {
    this.#actions.append(...actions);
  }

  /** @param {number} millis */
  pointAt(millis) {
    this.#graphs?.pointAt(millis);
  }
}

/** @param {string[]} words */
function mistypedWords(words) {
  if (words.length === 0) {
    return el("p", { class: "mistyped" }, "No word was mistyped.");
  }
  const shown = words.slice(0, MOST_WORDS_SHOWN).map((word) => el("li", {}, word));
  const more = words.length > shown.length ? `and ${words.length - shown.length} more` : "";
  return el("div", { class: "mistyped" }, "Mistyped", el("ul", { "aria-label": "Mistyped words" }, ...shown), more);
}
