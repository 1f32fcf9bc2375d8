/** How the room answered, and who leads. */

import { button, el } from "../dom.js";
import { figure, letter } from "../trivia/table.js";
import { gain } from "./quiz.js";
import { tick } from "./tiles.js";

/** @import { Quiz, Share } from "./quiz.js" */

const LEADERS = 5;

/**
 * @param {Quiz} quiz a judged one
 * @param {(text: string) => void} [accept] offered beside each typed answer that is wrong
 */
export function spreadOf({ question: { choices }, spread = [] }, accept) {
  const most = Math.max(1, ...spread.map((share) => share.count));
  const shares = choices?.map((text) => spread.find((each) => each.text === text) ?? { text, count: 0, right: false });
  const bars = (shares ?? spread).map((share, index) => {
    const bar = choices ? column(share, letter(index)) : row(share, accept);
    bar.style.setProperty("--share", String(share.count / most));
    bar.classList.add(share.right ? "right" : "wrong");
    return bar;
  });
  if (bars.length === 0) {
    return el("p", { class: "quiz-prompt" }, "Nobody answered.");
  }
  /** @type {Record<string, string>} */
  const kind = choices ? { class: "quiz-columns" } : { class: "quiz-rows", tabindex: "0" };
  return el("ul", { ...kind, "aria-label": "The room's answers" }, ...bars);
}

/**
 * @param {Share} share
 * @param {string} key
 */
function column({ count, right }, key) {
  const foot = el("span", { class: "quiz-count" }, el("b", { class: "quiz-letter" }, key), figure(count));
  return el("li", { "data-choice": key }, right ? tick() : "", el("span", { class: "quiz-bar" }), foot);
}

/**
 * @param {Share} share
 * @param {(text: string) => void} [accept]
 */
function row({ text, count, right }, accept) {
  const offer = accept && button("Accept", () => accept(text), { "aria-label": `Accept ${text}` });
  return el(
    "li",
    {},
    el("span", { class: "quiz-bar", dir: "auto", title: text }, text),
    el("span", { class: "quiz-count" }, figure(count)),
    right ? tick() : (offer ?? el("span")),
  );
}

/** @param {Quiz} quiz a judged one */
export function leadersOf({ leaders = [], biggestWin }) {
  const lines = leaders
    .slice(0, LEADERS)
    .map(({ rank, name, chips }) =>
      el("li", {}, el("b", {}, String(rank)), el("span", { dir: "auto" }, name), el("b", {}, figure(chips))),
    );
  const win = biggestWin && [
    el("h3", {}, "Biggest win"),
    el(
      "p",
      { class: "quiz-win" },
      el("span", { dir: "auto" }, biggestWin.name),
      " ",
      el("b", {}, gain(biggestWin.change)),
    ),
  ];
  return el("div", { class: "quiz-leaders" }, el("h3", {}, "Leaders"), el("ol", {}, ...lines), ...(win ?? []));
}
