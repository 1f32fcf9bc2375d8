/** Draws lanes. Each keeps its element, so that CSS can slide it along the track and past the others. */

import { el, say } from "../dom.js";
import { oneDecimal } from "../typing/figures.js";
import { shares } from "./track.js";

/** @import { Lane, Race } from "./track.js" */

const HUES = 6;

export class Lanes {
  element = el("div", { class: "lanes", role: "list", "aria-label": "Lanes" });
  /** @type {Map<string, LaneRow>} */
  #rows = new Map();
  #made = 0;

  /**
   * @param {Race} race
   * @param {number} millis
   */
  show(race, millis) {
    const share = shares(race, millis);
    const before = this.#rows;
    this.#rows = new Map(race.lanes.map(({ name }) => [name, before.get(name) ?? this.#add(name)]));
    for (const [name, row] of before) {
      if (!this.#rows.has(name)) {
        row.element.remove();
      }
    }
    for (const [place, lane] of race.lanes.entries()) {
      this.#rows.get(lane.name)?.show(lane, place, share[place] ?? 0);
    }
    this.element.style.setProperty("--lanes", String(race.lanes.length));
  }

  /** @param {string} name */
  #add(name) {
    const row = new LaneRow(name, this.#made++ % HUES);
    this.element.append(row.element);
    return row;
  }
}

class LaneRow {
  #place = el("span", { class: "lane-place" });
  #wpm = el("span", { class: "lane-wpm" });
  element;

  /**
   * @param {string} name
   * @param {number} hue
   */
  constructor(name, hue) {
    const runner = el("span", { class: "lane-runner", "aria-hidden": "true" }, [...name][0] ?? "");
    const track = el("span", { class: "lane-track" }, el("span", { class: "lane-run" }, runner));
    const label = el("span", { class: "lane-name" }, name);
    this.element = el("div", { class: `lane hue-${hue}`, role: "listitem" }, this.#place, label, track, this.#wpm);
  }

  /**
   * @param {Lane} lane
   * @param {number} place from 0
   * @param {number} share
   */
  show(lane, place, share) {
    say(this.#place, String(place + 1));
    say(this.#wpm, lane.outcome === "running" ? String(Math.round(lane.unroundedWpm)) : oneDecimal(lane.unroundedWpm));
    this.element.dataset.outcome = lane.outcome;
    this.element.style.setProperty("--place", String(place));
    this.element.style.setProperty("--share", share.toFixed(3));
  }
}
