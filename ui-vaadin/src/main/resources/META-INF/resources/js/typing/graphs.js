/** The two graphs of a game: speed and accuracy, each running and second by second. */

import { lineChart } from "../charts/line-chart.js";
import { el } from "../dom.js";

/** More would be a blur, so a longer game has a point for every few seconds. */
const MOST_POINTS = 120;

/**
 * @typedef {object} Point
 * @property {number} second
 * @property {number} wpm
 * @property {number} accuracy
 * @property {number} secondWpm
 * @property {number | null} [secondAccuracy]
 */

/**
 * @param {Point[]} series
 * @returns {{element: HTMLElement, pointAt: (millis: number) => void}}
 */
export function graphsOf(series) {
  if (series.length === 0) {
    const element = el(
      "p",
      { class: "empty no-graphs" },
      "It was over within a second, which is too short for a graph.",
    );
    return { element, pointAt() {} };
  }
  const step = Math.ceil(series.length / MOST_POINTS);
  const spans = Array.from({ length: Math.ceil(series.length / step) }, (_, at) =>
    series.slice(at * step, (at + 1) * step),
  );
  const ends = spans.map((span) => span[span.length - 1]);
  /**
   * @param {string} label
   * @param {keyof Point} running
   * @param {keyof Point} alone
   * @param {[number | null, number | null]} range
   */
  const chart = (label, running, alone, range) =>
    lineChart({
      label,
      xLabel: "Second",
      x: ends.map((point) => point.second),
      range,
      lines: [
        { label: "So far", style: "main", values: ends.map((point) => point[running] ?? null) },
        {
          label: step === 1 ? "That second" : `Those ${step} s`,
          style: "faint",
          values: spans.map((span) => meanOf(span, alone)),
        },
      ],
    });
  const charts = [
    chart("Words a minute", "wpm", "secondWpm", [0, null]),
    chart("Accuracy, %", "accuracy", "secondAccuracy", [null, 100]),
  ];
  return {
    element: el("div", { class: "graphs" }, ...charts.map(({ element }) => element)),
    pointAt(millis) {
      for (const { pointAt } of charts) {
        pointAt(millis / 1000);
      }
    },
  };
}

/**
 * @param {Point[]} span
 * @param {keyof Point} figure
 * @returns {number | null} none if no second of the span has the figure
 */
function meanOf(span, figure) {
  const values = span.flatMap((point) => point[figure] ?? []);
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : null;
}
