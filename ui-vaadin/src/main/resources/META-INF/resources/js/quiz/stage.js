/** Draws a question for the wall of a room. The projector and the replay both use it. */

import { el, say } from "../dom.js";
import { hostOf, isOpen, isSound, turnout } from "./quiz.js";
import { leadersOf, spreadOf } from "./spread.js";
import { tick, tile, tiles } from "./tiles.js";
import { Timer } from "./timer.js";

/** @import { Quiz } from "./quiz.js" */

const SMALLEST_SCALE = 0.3;
const SHRINK = 0.92;

export class Stage {
  #timer = new Timer();
  #host = el("img", { class: "quiz-host", alt: "The host" });
  #turnout = el("p", { class: "quiz-turnout" });
  #question = el("h2", { class: "quiz-question", dir: "auto" });
  #media = el("div", { class: "quiz-media" });
  #spread = el("div", { class: "quiz-spread" });
  #answers = el("div", { class: "quiz-answers" });
  #board = el(
    "div",
    { class: "quiz-board" },
    this.#question,
    el("div", { class: "quiz-middle" }, this.#media, this.#spread),
    this.#answers,
  );
  #side = el("div", { class: "quiz-side" });
  element = el(
    "section",
    { class: "quiz quiz-stage", "aria-label": "Quiz", hidden: "" },
    el("div", { class: "quiz-wing" }, this.#timer.element, this.#turnout, this.#host),
    this.#board,
    this.#side,
  );
  #number = 0;
  #drawn = "";

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.element);
    document.fonts.ready.then(() => this.#fit());
  }

  /** The player of a sound question. */
  get audio() {
    return this.#media.querySelector("audio");
  }

  /**
   * @param {Quiz} quiz
   * @param {(number: number) => (text: string) => void} [accepting] only for the host
   */
  show(quiz, accepting) {
    this.#timer.show(quiz);
    say(this.#turnout, isOpen(quiz) ? turnout(quiz) : "");
    const state = JSON.stringify([quiz.number, quiz.phase, quiz.spread, quiz.leaders, quiz.biggestWin]);
    if (state !== this.#drawn) {
      this.#drawn = state;
      this.#ask(quiz);
      this.#host.src = hostOf(quiz);
      const judged = !isOpen(quiz);
      const accept = quiz.phase === "judged" ? accepting?.(quiz.number) : undefined;
      Object.assign(this.element.dataset, { number: quiz.number, phase: quiz.phase });
      this.#spread.replaceChildren(...(judged ? [spreadOf(quiz, accept)] : []));
      this.#side.replaceChildren(...(judged ? [leadersOf(quiz)] : []));
      this.#answers.replaceChildren(answersOf(quiz));
      this.element.hidden = false;
      this.#fit();
    }
  }

  /** @param {Quiz} quiz */
  #ask(quiz) {
    if (quiz.number !== this.#number) {
      this.#number = quiz.number;
      this.element.style.setProperty("--backdrop", `url("${quiz.theme.background}")`);
      say(this.#question, quiz.question.text);
      this.#media.replaceChildren(...mediaOf(quiz));
    }
  }

  /** A question may have 1,000 characters and ten long choices, and a wall cannot be scrolled. */
  #fit() {
    const board = this.#board;
    for (let scale = 1; scale >= SMALLEST_SCALE; scale *= SHRINK) {
      board.style.fontSize = `${scale}em`;
      if (board.scrollHeight <= board.clientHeight + 1) {
        return;
      }
    }
  }
}

/** @param {Quiz} quiz */
function mediaOf(quiz) {
  const { media } = quiz.question;
  if (!media) {
    return [];
  }
  return isSound(quiz)
    ? [el("audio", { src: media, controls: "", preload: "auto", "aria-label": "The sound in question" })]
    : [el("img", { src: media, alt: "The picture in question" })];
}

/** @param {Quiz} quiz */
function answersOf(quiz) {
  if (quiz.phase === "bet") {
    return el("p", { class: "quiz-prompt" }, "Place your bets!");
  }
  if (quiz.question.choices) {
    return tiles(quiz);
  }
  if (quiz.answer === undefined) {
    return el("p", { class: "quiz-prompt" }, "Type your answer!");
  }
  const answer = tile([], quiz.answer);
  answer.classList.add("right");
  answer.append(tick());
  return answer;
}
