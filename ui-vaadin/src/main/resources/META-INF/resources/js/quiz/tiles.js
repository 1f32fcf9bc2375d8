/** Choices as tiles. Each has the same letter and colour on the projector and on every phone. */

import { el } from "../dom.js";
import { isPicture, letter } from "../trivia/table.js";

/** @import { Quiz } from "./quiz.js" */

/**
 * @param {Quiz} quiz
 * @param {(choice: string) => void} [pick] without it, the tiles are only shown
 */
export function tiles({ question: { choices = [] }, spread }, pick) {
  const all = choices.map((choice, index) => {
    const element = tile(choices, choice, pick ? "button" : "div");
    if (pick) {
      element.setAttribute("aria-keyshortcuts", letter(index));
      element.addEventListener("click", () => pick(choice));
    }
    if (spread) {
      const right = spread.some((share) => share.right && share.text === choice);
      element.classList.add(right ? "right" : "wrong");
      element.append(right ? tick() : "");
    }
    return element;
  });
  const group = el("div", { class: "quiz-tiles", role: "group", "aria-label": "Choices" }, ...all);
  group.style.setProperty("--count", String(all.length));
  return group;
}

/**
 * @param {string[]} choices none if answers are typed
 * @param {string} answer
 * @param {"div" | "button"} [tag]
 */
export function tile(choices, answer, tag = "div") {
  const index = choices.indexOf(answer);
  if (index < 0) {
    return el(tag, { class: "quiz-tile" }, el("span", { dir: "auto" }, answer));
  }
  const key = letter(index);
  const face = isPicture(answer)
    ? el("img", { src: answer, alt: `Picture ${key}` })
    : el("span", { dir: "auto" }, answer);
  return el(tag, { class: "quiz-tile", "data-choice": key }, el("b", { class: "quiz-letter" }, key), face);
}

export function tick() {
  return el("b", { class: "quiz-tick", role: "img", "aria-label": "right" }, "✓");
}
