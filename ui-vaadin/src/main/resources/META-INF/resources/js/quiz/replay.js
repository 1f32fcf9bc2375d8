/** A finished quiz again, question by question. */

import { get } from "../api.js";
import { button, el, say } from "../dom.js";
import { gain, progress } from "./quiz.js";
import { Stage } from "./stage.js";

/** @import { Quiz } from "./quiz.js" */

class Replay {
  #path;
  #stage = new Stage();
  #position = el("span", { role: "status" });
  #problem = el("span", { class: "problem", role: "alert" });
  #back = button("Previous question", () => this.#step(-1), { class: "button" });
  #on = button("Next question", () => this.#step(1), { class: "button primary" });
  element = el(
    "div",
    { class: "quiz-replay" },
    this.#stage.element,
    el("div", { class: "quiz-pager", "data-repeatable": "" }, this.#back, this.#position, this.#on, this.#problem),
  );
  #shown;
  #wanted = 1;

  /**
   * @param {string} path the contest's, in the API
   * @param {Quiz} first
   */
  constructor(path, first) {
    this.#path = path;
    this.#shown = first;
    this.#show(first);
    this.element.addEventListener("keydown", ({ key, target }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (step && target !== this.#stage.audio) {
        this.#step(step);
      }
    });
  }

  play() {
    this.#on.focus({ preventScroll: true });
  }

  /** @param {number} by */
  async #step(by) {
    const number = this.#wanted + by;
    if (number < 1 || number > this.#shown.of) {
      return;
    }
    this.#wanted = number;
    const reply = await get(`${this.#path}/trivia/questions/${number}`);
    if (number === this.#wanted) {
      say(this.#problem, reply.ok ? "" : reply.body.detail);
      this.#show(reply.ok ? reply.body : this.#shown);
    }
  }

  /** @param {Quiz} quiz */
  #show(quiz) {
    const change = quiz.you?.change;
    this.#shown = quiz;
    this.#wanted = quiz.number;
    this.#stage.show(quiz);
    say(this.#position, progress(quiz) + (change === undefined ? "" : ` · you: ${gain(change)}`));
    // A button that is truly disabled would drop the keyboard, and the arrow keys with it.
    this.#back.setAttribute("aria-disabled", String(quiz.number === 1));
    this.#on.setAttribute("aria-disabled", String(quiz.number === quiz.of));
  }
}

/**
 * @param {string} path the contest's, in the API
 * @returns {Promise<{element: HTMLElement, play: () => void} | string>} or else why there is none
 */
export async function quizReplay(path) {
  const reply = await get(`${path}/trivia/questions/1`);
  return reply.ok ? new Replay(path, reply.body) : reply.body.detail;
}
