/** A finished bomb round again, with all its cities. */

import { el } from "../../dom.js";
import { ReplayControls } from "../../replay/controls.js";
import { citiesAt } from "./cities.js";
import { Skyline } from "./skyline.js";

/** @import { City } from "./cities.js" */

/** Scores are worked out this often in the round's time. Bombs move in every frame. */
const STEP_MILLIS = 200;

/**
 * @param {City[]} cities
 * @returns {{element: HTMLElement, play: () => void}}
 */
export function citiesReplay(cities) {
  const skyline = new Skyline();
  const duration = Math.max(1000, ...cities.map((city) => city.millis));
  let shown = -1;
  const controls = new ReplayControls({
    duration,
    steps: Array.from({ length: Math.floor(duration / 1000) }, (_, second) => (second + 1) * 1000),
    stepName: "second",
    marks: cities.filter((city) => !city.standing).map((city) => city.millis),
    draw(millis) {
      const step = millis < duration ? millis - (millis % STEP_MILLIS) : duration;
      if (step !== shown) {
        shown = step;
        skyline.show(citiesAt(cities, step));
      }
      skyline.moveBombs(millis);
    },
  });
  return {
    element: el("div", { class: "race-replay" }, skyline.element, controls.element),
    play: () => controls.play(),
  };
}
