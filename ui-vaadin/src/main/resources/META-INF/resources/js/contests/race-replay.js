/** A finished round again, with all its lanes. */

import { el } from "../dom.js";
import { ReplayControls } from "../replay/controls.js";
import { Lanes } from "./lanes.js";
import { raceAt } from "./track.js";

/** @import { Race } from "./track.js" */

/**
 * @param {Race} race
 * @returns {{element: HTMLElement, play: () => void}}
 */
export function raceReplay(race) {
  const lanes = new Lanes();
  const duration = Math.max(1000, ...race.lanes.map((lane) => lane.millis));
  const controls = new ReplayControls({
    duration,
    steps: Array.from({ length: Math.floor(duration / 1000) }, (_, second) => (second + 1) * 1000),
    stepName: "second",
    draw: (millis) => lanes.show(raceAt(race, millis), millis),
  });
  const all = el("div", { class: "all-lanes", tabindex: "0", role: "group", "aria-label": "All lanes" }, lanes.element);
  return { element: el("div", { class: "race-replay" }, all, controls.element), play: () => controls.play() };
}
