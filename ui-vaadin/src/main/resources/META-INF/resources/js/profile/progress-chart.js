/** A player's speed and accuracy, game by game. */

import { lineChart } from "../charts/line-chart.js";
import { defineElement } from "../dom.js";

/** @typedef {{game: number, wpm: number, accuracy: number, lastTenWpm: number, lastTenAccuracy: number}} Point */

defineElement("progress-chart", (host) => {
  /** @type {Point[]} */
  const points = JSON.parse(host.getAttribute("points") ?? "[]");

  /**
   * @param {string} label
   * @param {keyof Point} own
   * @param {keyof Point} average
   * @param {[number | null, number | null]} range
   */
  const chart = (label, own, average, range) =>
    lineChart({
      label,
      range,
      xLabel: "game",
      x: points.map((point) => point.game),
      lines: [
        { label: "last 10", style: "main", values: points.map((point) => point[average]) },
        { label: "that game", style: "dots", values: points.map((point) => point[own]) },
      ],
    }).element;

  host.classList.add("columns");
  host.replaceChildren(
    chart("WPM", "wpm", "lastTenWpm", [null, null]),
    chart("Accuracy", "accuracy", "lastTenAccuracy", [null, 100]),
  );
});
