/** A line chart in the theme's colours, which follows the width of its place. Its look is in css/charts.css. */

import { el } from "../dom.js";
import { PREFERENCES_CHANGED } from "../settings/preferences.js";

/** @import uPlot from "uplot" */

const UPLOT = "/webjars/uplot/1.6.30/dist/uPlot.esm.js";
const HEIGHT = 170;
const DARK = "(prefers-color-scheme: dark)";
const WHOLE_STEPS = [1, 2, 5, 10, 15, 30, 60, 100, 200, 500, 1000, 2000, 5000, 10_000];

/** @type {Promise<{default: typeof uPlot}>} Fetched beside the page, which does not wait for it. */
const library = import(UPLOT);

/**
 * @typedef {object} Line
 * @property {string} label
 * @property {(number | null)[]} values
 * @property {"main" | "faint" | "dots"} style
 */

/**
 * @typedef {object} ChartOptions
 * @property {string} label the chart's title
 * @property {string} xLabel
 * @property {number[]} x whole numbers, rising
 * @property {Line[]} lines
 * @property {[number | null, number | null]} [range] the ends of the y axis; null fits the values. From 0 unless given.
 */

/**
 * @param {ChartOptions} options
 * @returns {{element: HTMLElement, pointAt: (x: number) => void}} `pointAt` moves the cursor and the legend's figures
 */
export function lineChart(options) {
  const frame = el("div", { class: "chart-plot" });
  const element = el("figure", { class: "chart" }, el("figcaption", {}, options.label), frame);
  /** @type {uPlot | undefined} */
  let plot;
  /** @type {number | undefined} */
  let pointed;

  const point = () => {
    if (plot && pointed !== undefined) {
      plot.setCursor({ left: Math.min(Math.max(plot.valToPos(pointed, "x"), 0), plot.over.clientWidth), top: 0 });
    } else {
      plot?.setLegend({ idx: options.x.length - 1 });
    }
  };

  library.then(({ default: Plot }) => {
    const scheme = matchMedia(DARK);
    let width = 0;
    // Drawing changes the height, so only the width is followed, and from outside the observer's own turn.
    new ResizeObserver(() => {
      if (frame.clientWidth !== width) {
        width = frame.clientWidth;
        requestAnimationFrame(draw);
      }
    }).observe(frame);
    scheme.addEventListener("change", draw);
    document.addEventListener(PREFERENCES_CHANGED, draw);

    function draw() {
      plot?.destroy();
      plot = undefined;
      if (!frame.isConnected) {
        scheme.removeEventListener("change", draw);
        document.removeEventListener(PREFERENCES_CHANGED, draw);
      } else if (frame.clientWidth > 0) {
        const data = /** @type {uPlot.AlignedData} */ ([options.x, ...options.lines.map((line) => line.values)]);
        plot = new Plot(
          { ...layout(options, frame), width: frame.clientWidth, hooks: { ready: [point] } },
          data,
          frame,
        );
        plot.over.addEventListener("mouseleave", () => setTimeout(point));
      }
    }
  });

  return {
    element,
    pointAt(x) {
      pointed = x;
      point();
    },
  };
}

/**
 * @param {ChartOptions} options
 * @param {HTMLElement} frame
 * @returns {Omit<uPlot.Options, "width">}
 */
function layout({ x, xLabel, lines, range = [0, null] }, frame) {
  const grid = { stroke: colour(frame, "--chart-grid"), width: 1 };
  const font = `12px ${getComputedStyle(frame).fontFamily}`;
  const axis = { stroke: colour(frame, "--chart-text"), font, grid, ticks: { show: false } };
  const [first, last] = [x[0], x.at(-1) ?? 0];
  return {
    height: HEIGHT,
    padding: [10, 10, 0, 0],
    cursor: { y: false, drag: { x: false, y: false } },
    scales: {
      x: { time: false, range: first === last ? [first - 1, last + 1] : [first, last] },
      y: { range: (_, low, high) => [range[0] ?? tens(low - 1, Math.floor), range[1] ?? tens(high + 1, Math.ceil)] },
    },
    axes: [
      { ...axis, size: 26, incrs: WHOLE_STEPS },
      { ...axis, size: 40 },
    ],
    series: [{ label: xLabel }, ...lines.map((line) => seriesOf(line, frame, x.length))],
  };
}

/**
 * @param {Line} line
 * @param {HTMLElement} frame
 * @param {number} count
 * @returns {uPlot.Series}
 */
function seriesOf({ label, style }, frame, count) {
  const stroke = colour(frame, style === "main" ? "--chart-main" : "--chart-faint");
  return {
    label,
    stroke,
    // Points come to two decimals, and fewer would round them a second time.
    value: (_, value) => (value === null ? "–" : String(Math.round(value * 100) / 100)),
    points: { show: style === "dots" || count === 1, size: 5, fill: stroke },
    ...{ main: { width: 2.5 }, faint: { width: 1.5, dash: [5, 4] }, dots: { paths: () => null } }[style],
  };
}

/**
 * @param {number} value
 * @param {(value: number) => number} round
 */
function tens(value, round) {
  return Math.max(round(value / 10) * 10, 0);
}

/**
 * A canvas cannot read CSS variables, so each is resolved when the chart is drawn.
 * @param {HTMLElement} frame
 * @param {string} variable
 */
function colour(frame, variable) {
  frame.style.outlineColor = `var(${variable})`;
  return getComputedStyle(frame).outlineColor;
}
