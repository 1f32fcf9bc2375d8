/** The first three on their steps and the others beside them, revealed from the third place up. */

import { el } from "../dom.js";
import { coloured } from "./colours.js";
import { play, TUNES } from "./sound.js";

/**
 * @typedef {object} Place
 * @property {number} rank
 * @property {string} name
 * @property {string} figure such as "81.5"
 * @property {string} [worded] on a step, such as "81.5 WPM"
 * @property {string} [detail] a second line on a step
 */

const STEPS = 3;
const PAUSE_MILLIS = 1200;
const WINNERS_PAUSE_MILLIS = 2200;
const CONFETTI = 40;

export class Podium {
  element;
  /** @type {HTMLElement[]} The winner's first. */
  #steps;
  #unrevealed = 0;
  #timer = 0;

  /**
   * It shows every place, unless `reveal` is called.
   * @param {Place[]} places the winner first
   */
  constructor(places) {
    this.#steps = places.slice(0, STEPS).map(step);
    const steps = el("ol", { class: "podium", "aria-label": "Podium" }, ...this.#steps);
    this.element = el("div", { class: "finale" }, steps, places.length > STEPS ? ranking(places.slice(STEPS)) : "");
  }

  get revealing() {
    return this.#unrevealed > 0;
  }

  /** Hides the places, and shows them one by one. That needs nobody to press anything. */
  reveal() {
    this.#unrevealed = this.#steps.length;
    this.#draw();
  }

  #advance() {
    if (!this.revealing) {
      return;
    }
    this.#unrevealed--;
    this.#draw();
    if (this.element.isConnected) {
      play(this.revealing ? TUNES.place : TUNES.fanfare);
      this.element.append(this.revealing ? "" : confetti());
    }
  }

  #draw() {
    for (const [index, step] of this.#steps.entries()) {
      step.dataset.revealed = String(index >= this.#unrevealed);
    }
    this.element.toggleAttribute("data-revealing", this.revealing);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#advance(), this.#unrevealed === 1 ? WINNERS_PAUSE_MILLIS : PAUSE_MILLIS);
  }
}

/** @param {Place[]} places */
export function ranking(places) {
  const lines = places.map(({ rank, name, figure }) =>
    coloured(el("li", {}, el("span", {}, String(rank)), el("span", {}, name), el("span", {}, figure)), name),
  );
  return el("ol", { class: "ranking" }, ...lines);
}

/** Falls once over the stage, and then goes. */
export function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const piece = coloured(el("i"), String(index));
    piece.style.setProperty("--across", String(index / CONFETTI));
    piece.style.setProperty("--chance", Math.random().toFixed(2));
    piece.addEventListener("animationend", () => piece.remove());
    return piece;
  });
  return el("div", { class: "confetti", "aria-hidden": "true" }, ...pieces);
}

/**
 * @param {Place} place
 * @param {number} index
 */
function step({ rank, name, figure, worded = figure, detail = "" }, index) {
  const block = el(
    "span",
    { class: "step-block" },
    el("span", { class: "step-rank" }, String(rank)),
    el("span", { class: "step-score" }, worded),
    el("span", { class: "step-detail" }, detail),
  );
  return coloured(
    el("li", { class: `step place-${index + 1}` }, el("span", { class: "step-name" }, name), block),
    name,
  );
}
