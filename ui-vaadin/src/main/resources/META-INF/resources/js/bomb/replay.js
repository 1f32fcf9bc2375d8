/** The element that replays a bomb game. Its `data-record` is the game's record as JSON. */

import { defineElement, el } from "../dom.js";
import { ReplayControls } from "../replay/controls.js";
import { Raid } from "./rules.js";
import { Screen } from "./screen.js";
import { timeline } from "./timeline.js";

defineElement("bomb-replay", async (host) => {
  const screen = await Screen.loadFor(host);
  if (!screen) {
    return;
  }
  const record = JSON.parse(host.dataset.record ?? "");
  const { keys, mistakes, duration } = timeline(record);
  const gameOver = el("div", { class: "bomb-panel" }, el("h2", {}, "GAME OVER"));
  const controls = new ReplayControls({
    duration,
    steps: keys.map(([millis]) => millis),
    marks: mistakes,
    draw: (millis, count, atEnd) => {
      const raid = new Raid(record, keys.slice(0, count));
      const over = atEnd && raid.landsBy(millis);
      screen.draw({ raid, millis, over });
      gameOver.hidden = !over;
    },
  });
  screen.element.append(gameOver);
  host.replaceChildren(el("div", {}, screen.figures, screen.element), screen.caption, controls.element);
  controls.play();
});
