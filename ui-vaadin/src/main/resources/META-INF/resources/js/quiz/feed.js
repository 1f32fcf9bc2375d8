/** Follows a running quiz, and never steps back to an earlier moment of it. */

import { Poll } from "../boards/poll.js";
import { isBehind } from "./quiz.js";

/** @import { Quiz } from "./quiz.js" */

/** A server that stays behind for longer has been restored from a backup, and is right. */
const OVERTAKEN_MILLIS = 5000;

export class Feed {
  /** @type {Quiz | undefined} */
  quiz;
  #takenAt = 0;
  #following = false;
  #poll;
  #onQuiz;

  /**
   * @param {string} path the contest's, in the API
   * @param {object} options
   * @param {number} options.everyMillis
   * @param {AbortSignal} options.until
   * @param {(quiz: Quiz) => void} options.onQuiz
   * @param {(problem: string) => void} options.onProblem hears "" when it has passed
   */
  constructor(path, { everyMillis, until, onQuiz, onProblem }) {
    this.#onQuiz = onQuiz;
    this.#poll = new Poll(
      () => `${path}/trivia`,
      ({ ok, status, body }) => {
        // One node can know of the start a moment before another.
        onProblem(ok || status === 409 ? "" : body.detail);
        if (ok) {
          this.take(body);
        }
      },
      everyMillis,
      until,
    );
    // A request that was under way when the phone was locked, or the network went, may never be answered.
    const wake = () => this.#following && !document.hidden && this.#poll.now();
    document.addEventListener("visibilitychange", wake, { signal: until });
    addEventListener("online", wake, { signal: until });
  }

  follow() {
    if (!this.#following) {
      this.now();
    }
  }

  now() {
    this.#following = true;
    return this.#poll.now();
  }

  stop() {
    this.#following = false;
    this.#poll.stop();
  }

  /** @param {Quiz} quiz from any route that replies with one */
  take(quiz) {
    if (this.quiz && isBehind(quiz, this.quiz) && performance.now() - this.#takenAt < OVERTAKEN_MILLIS) {
      return;
    }
    this.quiz = quiz;
    this.#takenAt = performance.now();
    if (quiz.phase === "over") {
      this.stop();
    }
    this.#onQuiz(quiz);
  }
}
