/** `<trivia-replay>`: a game's tables, shown at the times at which they came. */

import { defineElement } from "../dom.js";
import { ReplayControls } from "../replay/controls.js";
import { Stage } from "./stage.js";
import { moodOf } from "./table.js";

/** @typedef {{millis: number, left?: number, table: import("./table.js").Table}} Scene */

/**
 * @param {HTMLElement} host
 * @param {AbortSignal} until
 */
function mount(host, until) {
  /** @type {Scene[]} */
  const scenes = JSON.parse(host.getAttribute("scenes") ?? "[]");
  const steps = scenes.slice(1).map((scene) => scene.millis);
  const stage = new Stage(until);
  /** @type {Scene | undefined} */
  let shown;
  const controls = new ReplayControls({
    duration: steps.at(-1) ?? 0,
    steps,
    marks: scenes.filter((scene) => moodOf(scene.table) === "wrong").map((scene) => scene.millis),
    stepName: "move",
    draw(millis, count) {
      const scene = scenes[count];
      if (scene !== shown) {
        shown = scene;
        drawStill(stage, scene, scenes[count + 1]);
      }
      stage.showTime(scene.left === undefined ? undefined : scene.left - (millis - scene.millis));
    },
  });
  host.replaceChildren(controls.element, stage.element);
}

/**
 * Draws a table that cannot be played on. Its field holds what the player went on to enter.
 * @param {Stage} stage
 * @param {Scene} scene
 * @param {Scene | undefined} next
 */
function drawStill(stage, scene, next) {
  stage.draw(scene.table, () => {});
  for (const control of stage.desk.querySelectorAll("button, input")) {
    control.setAttribute("disabled", "");
  }
  const field = stage.desk.querySelector("input");
  if (field) {
    const answered = next?.table.last?.seat === scene.table.seat ? next?.table.last?.given : undefined;
    field.value = String((scene.table.phase === "bet" ? next?.table.bet : answered) ?? "");
  }
}

defineElement("trivia-replay", mount);
