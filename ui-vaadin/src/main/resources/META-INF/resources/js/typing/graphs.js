/** The two graphs of a game: speed and accuracy, each running and second by second. */

import { lineChart } from "../charts/line-chart.js";
import { el } from "../dom.js";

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
      x: series.map((point) => point.second),
      range,
      lines: [
        { label: "So far", style: "main", values: series.map((point) => point[running] ?? null) },
        { label: "That second", style: "faint", values: series.map((point) => point[alone] ?? null) },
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
