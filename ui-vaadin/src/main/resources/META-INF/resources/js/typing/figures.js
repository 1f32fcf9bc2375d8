/** A game's figures, as a list of names and values. */

import { el, say } from "../dom.js";

/** @typedef {"wpm" | "accuracy" | "raw" | "mistakes" | "consistency" | "millis"} FigureName */

/** @type {Record<FigureName, {label: string, format: (value: number) => string}>} */
const FIGURES = {
  wpm: { label: "WPM", format: oneDecimal },
  accuracy: { label: "Accuracy", format: (value) => `${oneDecimal(value)}%` },
  raw: { label: "Raw WPM", format: oneDecimal },
  mistakes: { label: "Mistakes", format: String },
  consistency: { label: "Consistency", format: (value) => `${Math.round(value)}%` },
  millis: { label: "Time", format: (value) => `${Number(oneDecimal(value / 1000))} s` },
};

export class FigureList {
  element;
  #values;

  /**
   * @param {string} className
   * @param {FigureName[]} names
   */
  constructor(className, names) {
    this.#values = names.map((name) => ({ name, value: el("dd", { "data-figure": name }, "…") }));
    const pairs = this.#values.map(({ name, value }) => el("div", {}, el("dt", {}, FIGURES[name].label), value));
    this.element = el("dl", { class: className }, ...pairs);
  }

  /** @param {Partial<Record<FigureName, number>>} figures */
  show(figures) {
    for (const { name, value } of this.#values) {
      const figure = figures[name];
      say(value, figure === undefined ? "…" : FIGURES[name].format(figure));
    }
  }
}

/**
 * A half goes up, by the same arithmetic as in the server's `Figures`.
 * @param {number} value unrounded: the API's two decimals would be rounded a second time
 */
export function oneDecimal(value) {
  return (Math.round(value * 10) / 10).toFixed(1);
}
