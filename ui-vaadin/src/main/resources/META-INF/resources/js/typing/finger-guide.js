/** An on-screen keyboard that shows the next key, and the finger for it. */

import { el, say } from "../dom.js";

/** @import { Layout } from "./layout.js" */
/** @import { Round } from "./round.js" */

const HOME_ROW = 2;
/** Where the index fingers rest. */
const RIDGES = [3, 6];

export class FingerGuide {
  #advice = el("p", { class: "finger-advice" });
  #board = el("div", { class: "keyboard", "aria-hidden": "true" });
  element = el("div", { class: "finger-guide" }, this.#advice, this.#board);
  /** @type {Map<string, HTMLElement>} */
  #caps = new Map();
  /** @type {HTMLElement[]} */
  #lit = [];
  /** @type {Layout | undefined} */
  #layout;

  /**
   * @param {Layout} layout
   * @param {string[]} inUse the other keys are drawn faintly
   */
  draw(layout, inUse) {
    this.#layout = layout;
    this.#caps.clear();
    const cap = (/** @type {string} */ key, /** @type {string} */ finger, label = key, kind = key) => {
      const made = el("span", { class: "keyboard-key", "data-key": key, "data-finger": finger.split(" ")[1] }, label);
      made.classList.toggle("untyped", ![...inUse, "space", "backspace"].includes(kind));
      this.#caps.set(key, made);
      return made;
    };
    const rows = layout.rows.map((row) => [...row].map((key, place) => cap(key, layout.fingers[place])));
    for (const place of RIDGES) {
      rows[HOME_ROW][place].classList.add("ridge");
    }
    rows[0].push(cap("backspace", "right little", "←"));
    rows[3].unshift(cap("left shift", "left little", "↑", "shift"));
    rows[3].push(cap("right shift", "right little", "↑", "shift"));
    rows.push([cap("space", "either thumb")]);
    this.#board.replaceChildren(...rows.map((caps) => el("div", { class: "keyboard-row" }, ...caps)));
  }

  /** @param {Round} round */
  follow(round) {
    const due = round.isAstray ? "backspace" : round.target(round.index)[round.typed[round.index].length];
    const stroke = this.#layout && due && !round.ended ? strokeFor(this.#layout, due) : [];
    for (const cap of this.#lit) {
      cap.classList.remove("next");
    }
    this.#lit = stroke.flatMap(({ key }) => this.#caps.get(key) ?? []);
    for (const cap of this.#lit) {
      cap.classList.add("next");
    }
    say(this.#advice, stroke.map(inWords).join(" + "));
  }
}

/**
 * The keys to hold and press for a character. Shift is for the hand that is free.
 * @param {Layout} layout
 * @param {string} character or "backspace"
 * @returns {{key: string, finger: string}[]} none if the layout has no key for it
 */
export function strokeFor({ rows, fingers }, character) {
  if (character === " ") {
    return [{ key: "space", finger: "either thumb" }];
  }
  if (character === "backspace") {
    return [{ key: "backspace", finger: "right little" }];
  }
  const key = character.toLowerCase();
  const finger = fingers[rows.find((row) => row.includes(key))?.indexOf(key) ?? -1];
  if (!finger) {
    return [];
  }
  const free = finger.startsWith("left") ? "right" : "left";
  return [...(key === character ? [] : [{ key: `${free} shift`, finger: `${free} little` }]), { key, finger }];
}

/** @param {{key: string, finger: string}} press */
function inWords({ key, finger }) {
  const name = key.length === 1 ? key : key.replace(/^(left |right )?(.)/, (_, _side, first) => first.toUpperCase());
  return `${name}: ${finger}${key === "space" ? "" : " finger"}`;
}
