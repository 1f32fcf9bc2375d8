/** The projector's stage while a quiz runs. */

import { el, say } from "../dom.js";
import { play, TUNES } from "../show/sound.js";
import { Accepting } from "./accepting.js";
import { Feed } from "./feed.js";
import { poster } from "./poster.js";
import { isOpen, nextStep, progress, stepOf } from "./quiz.js";
import { Stage } from "./stage.js";

/** @import { Context } from "../contests/games.js" */
/** @import { Quiz } from "./quiz.js" */

const POLL_MILLIS = 200;

export class QuizScene {
  #stage = new Stage();
  #offline = el("p", { class: "quiz-problem", role: "alert" });
  #feed;
  #accepting;
  #step = 0;
  element;
  poster;

  /** @param {Context & {host: boolean}} context */
  constructor({ path, until, host }) {
    this.#feed = new Feed(path, {
      everyMillis: POLL_MILLIS,
      until,
      onQuiz: (quiz) => (this.element.isConnected ? this.#draw(quiz) : this.#feed.stop()),
      onProblem: (problem) => say(this.#offline, problem),
    });
    this.poster = poster(path, until);
    this.#accepting = host ? new Accepting(path, this.#feed) : undefined;
    this.element = el(
      "div",
      { class: "quiz quiz-scene" },
      this.#stage.element,
      this.#offline,
      this.#accepting?.problem ?? "",
    );
    // A page that the browser keeps for Back would take its sound up again.
    addEventListener("pagehide", () => this.#stage.audio?.pause(), { signal: until });
  }

  show() {
    this.#feed.follow();
  }

  status() {
    return this.#feed.quiz ? progress(this.#feed.quiz) : "";
  }

  next() {
    return nextStep(this.#feed.quiz);
  }

  /** @param {Quiz} quiz */
  #draw(quiz) {
    // The podium follows, and a quiz that was ended early has no verdict to show.
    if (quiz.phase === "over") {
      this.#stage.audio?.pause();
      return;
    }
    const accepting = this.#accepting;
    this.#stage.show(quiz, accepting && ((number) => accepting.of(number)));
    if (stepOf(quiz) !== this.#step) {
      this.#step = stepOf(quiz);
      this.#sound(quiz);
    }
  }

  /**
   * A sound plays with its question, and once more when betting closes if it has ended by then.
   * @param {Quiz} quiz
   */
  #sound(quiz) {
    const { audio } = this.#stage;
    if (!isOpen(quiz)) {
      audio?.pause();
      play(TUNES.place);
    } else if (audio) {
      audio.play().catch(({ name }) => name === "NotAllowedError" && audio.after(unheard(audio)));
    } else {
      play(TUNES.join);
    }
  }
}

/**
 * A browser plays nothing by itself on a page that nobody has touched.
 * @param {HTMLAudioElement} audio
 */
function unheard(audio) {
  audio.nextElementSibling?.remove();
  const hint = el("p", { class: "quiz-prompt" }, "Press play to hear it");
  audio.addEventListener("play", () => hint.remove(), { once: true });
  return hint;
}
