/** Draws lanes. Each keeps its element, so that CSS can slide it along the track and past the others. */

import { el, say } from "../dom.js";
import { coloured } from "../show/colours.js";
import { oneDecimal } from "../typing/figures.js";
import { overtakers, playersAhead, shares } from "./track.js";

/** @import { Lane, Race } from "./track.js" */

const MARK_MILLIS = 1500;

export class Lanes {
  element = el("div", { class: "lanes", role: "list", "aria-label": "Lanes" });
  /** @type {Map<string, LaneRow>} */
  #rows = new Map();
  /** @type {Race | undefined} */
  #last;
  #onFinish;

  /** @param {() => void} [onFinish] hears when someone in sight has crossed the line */
  constructor(onFinish) {
    this.#onFinish = onFinish;
  }

  /**
   * @param {Race} race
   * @param {number} millis
   */
  show(race, millis) {
    const { lanes, own } = race;
    const share = shares(race, millis);
    const last = this.#last?.round === race.round ? this.#last.lanes : [];
    const before = this.#rows;
    this.#last = race;
    this.#rows = new Map(lanes.map(({ name }) => [name, before.get(name) ?? this.#add(name)]));
    for (const [name, row] of before) {
      if (!this.#rows.has(name)) {
        row.element.remove();
      }
    }
    const passing = overtakers(last, lanes);
    for (const [index, lane] of lanes.entries()) {
      const row = /** @type {LaneRow} */ (this.#rows.get(lane.name));
      row.show(lane, index, playersAhead(race, index) + 1, share[index] ?? 0);
      row.element.classList.toggle("own", index === own);
      if (passing.includes(lane.name)) {
        row.markOvertaking();
      }
    }
    this.element.style.setProperty("--lanes", String(lanes.length));
    const running = last.filter(({ outcome }) => outcome === "running").map(({ name }) => name);
    if (lanes.some(({ name, outcome }) => outcome === "counted" && running.includes(name))) {
      this.#onFinish?.();
    }
  }

  /** @param {string} name */
  #add(name) {
    const row = new LaneRow(name);
    this.element.append(row.element);
    return row;
  }
}

class LaneRow {
  #place = el("span", { class: "lane-place" });
  #wpm = el("span", { class: "lane-wpm" });
  #timer = 0;
  element;

  /** @param {string} name */
  constructor(name) {
    const runner = el("span", { class: "lane-runner" }, el("span", { class: "lane-name" }, name));
    const track = el("span", { class: "lane-track" }, el("span", { class: "lane-run" }, runner));
    this.element = coloured(el("div", { class: "lane", role: "listitem" }, this.#place, track, this.#wpm), name);
  }

  /**
   * @param {Lane} lane
   * @param {number} row from 0
   * @param {number} place
   * @param {number} share
   */
  show(lane, row, place, share) {
    say(this.#place, lane.ghost ? "" : String(place));
    this.element.classList.toggle("ghost-lane", lane.ghost === true);
    say(this.#wpm, lane.outcome === "running" ? String(Math.round(lane.unroundedWpm)) : oneDecimal(lane.unroundedWpm));
    this.element.dataset.outcome = lane.outcome;
    this.element.style.setProperty("--place", String(row));
    this.element.style.setProperty("--share", share.toFixed(3));
  }

  markOvertaking() {
    this.element.classList.add("overtaking");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.element.classList.remove("overtaking"), MARK_MILLIS);
  }
}
