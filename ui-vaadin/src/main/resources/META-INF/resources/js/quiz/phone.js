/** A running quiz on the contest's page: for a player to bet and answer, for anyone else to watch. */

import { el, say } from "../dom.js";
import { Keyboard } from "../trivia/keyboard.js";
import { chips } from "../trivia/table.js";
import { Accepting } from "./accepting.js";
import { answerDesk, betDesk, note, resultDesk, waitingDesk } from "./desk.js";
import { Feed } from "./feed.js";
import { Moves } from "./moves.js";
import { hasMoved, isOpen, isSound, progress, stepOf, turnout } from "./quiz.js";
import { Settling } from "./settling.js";
import { leadersOf, spreadOf } from "./spread.js";
import { tile, tiles } from "./tiles.js";
import { Timer } from "./timer.js";

/** @import { Reply } from "../api.js" */
/** @import { Move, Quiz } from "./quiz.js" */

/** With a reply's own time on top, a new question is seen within a second. */
export const POLL_MILLIS = 450;
const LONG_QUESTION = 200;

export class Phone {
  #timer = new Timer();
  /** Whether the reader may accept answers. */
  hosting = false;
  #progress = el("p");
  #purse = el("p", { class: "quiz-purse" });
  #question = el("h2", { class: "quiz-question", dir: "auto" });
  #media = el("div", { class: "quiz-media" });
  #desk = el("div", { class: "quiz-desk" });
  #refusal = el("p", { class: "quiz-problem", role: "alert" });
  #offline = el("p", { class: "quiz-problem", role: "alert" });
  #turnout = el("p", { class: "quiz-note" });
  #accepting;
  #moves;
  #settling;
  #step = 0;
  #drawn = "";
  feed;
  element;

  /**
   * @param {string} path the contest's, in the API
   * @param {AbortSignal} until
   * @param {(quiz: Quiz) => void} onQuiz
   */
  constructor(path, until, onQuiz) {
    this.feed = new Feed(path, {
      everyMillis: POLL_MILLIS,
      until,
      onQuiz: (quiz) => {
        this.element.hidden = quiz.phase === "over";
        if (quiz.phase !== "over") {
          this.#show(quiz);
        }
        onQuiz(quiz);
      },
      onProblem: (problem) => say(this.#offline, problem),
    });
    this.#accepting = new Accepting(path, this.feed);
    this.#moves = new Moves(path, until, (reply) => this.#answered(reply));
    this.#settling = new Settling(this.#desk, until);
    this.element = el(
      "section",
      { class: "quiz quiz-phone", "aria-label": "Quiz", hidden: "" },
      el("div", { class: "quiz-top" }, this.#progress, this.#purse, this.#timer.element),
      this.#offline,
      el("div", { "aria-live": "polite" }, this.#question),
      this.#media,
      this.#refusal,
      this.#accepting.problem,
      el("div", { class: "quiz-below", "aria-live": "polite" }, this.#desk),
      this.#turnout,
    );
    this.#desk.addEventListener("input", ({ target }) => {
      this.#moves.draft = /** @type {HTMLInputElement} */ (target).value;
    });
    const keyboard = new Keyboard(this.#desk);
    addEventListener("keydown", (event) => this.#desk.inert || keyboard.handleEvent(event), { signal: until });
  }

  /** @param {Quiz} quiz */
  #show(quiz) {
    const isNew = stepOf(quiz) !== this.#step;
    if (isNew) {
      this.#step = stepOf(quiz);
      this.#enter(quiz);
    }
    this.#timer.show(quiz);
    say(this.#purse, quiz.you ? chips(quiz.you.balance) : "");
    say(this.#turnout, isOpen(quiz) ? turnout(quiz) : "");
    this.#drawDesk(quiz);
    if (isNew && quiz.you) {
      this.#desk.scrollIntoView({ block: "nearest" });
      if (quiz.phase === "bet") {
        this.#question.scrollIntoView({ block: "nearest" });
      }
    }
  }

  /** @param {Quiz} quiz */
  #enter(quiz) {
    Object.assign(this.element.dataset, { number: quiz.number, phase: quiz.phase });
    say(this.#progress, progress(quiz));
    say(this.#question, quiz.question.text);
    this.#question.classList.toggle("long", quiz.question.text.length > LONG_QUESTION);
    say(this.#refusal, "");
    this.#media.replaceChildren(...mediaOf(quiz));
    this.#moves.enter(quiz);
  }

  /**
   * Only what has changed is drawn anew, so that a field keeps its text and its caret.
   * @param {Quiz} quiz
   */
  #drawDesk(quiz) {
    const state = isOpen(quiz) ? [quiz.you?.balance, hasMoved(quiz), this.#moves.sent] : [quiz, this.hosting];
    const drawn = JSON.stringify([this.#step, state]);
    if (drawn !== this.#drawn) {
      this.#drawn = drawn;
      this.#desk.replaceChildren(...this.#deskFor(quiz));
      const field = this.#desk.querySelector("input");
      if (field) {
        field.value = this.#moves.draft ?? field.value;
      }
      if (this.#desk.querySelector("button")) {
        this.#settling.begin();
      }
    }
  }

  /** @param {Quiz} quiz */
  #deskFor(quiz) {
    const { you, phase, question, answer } = quiz;
    if (!isOpen(quiz)) {
      const accept = this.hosting ? this.#accepting.of(quiz.number) : undefined;
      const room = !you || this.hosting ? [spreadOf(quiz, accept), leadersOf(quiz)] : [];
      const own = you ? resultDesk(quiz, you) : [note("The right answer"), tile(question.choices ?? [], answer ?? "")];
      return [...own, ...room];
    }
    if (!you) {
      return phase === "answer" && question.choices ? [tiles(quiz)] : [];
    }
    if (hasMoved(quiz)) {
      return waitingDesk(quiz, phase === "bet" ? { amount: you.bet ?? 0 } : { text: you.answer ?? "" }, true);
    }
    if (this.#moves.sent) {
      return waitingDesk(quiz, this.#moves.sent, false);
    }
    const send = (/** @type {Move} */ move) => {
      say(this.#refusal, "");
      this.#moves.send(move);
      this.#drawDesk(quiz);
    };
    return phase === "bet" ? betDesk(you, send) : answerDesk(quiz, send);
  }

  /** @param {Reply} reply to a move */
  #answered({ ok, status, body }) {
    if (ok) {
      this.feed.take(body);
    } else if (status === 409) {
      // It came too late, or an earlier one stands. The quiz itself shows which.
      this.feed.now();
    } else if (this.feed.quiz) {
      say(this.#refusal, body.detail);
      this.#drawDesk(this.feed.quiz);
    }
  }
}

/**
 * A sound is left to the projector: a room of phones would play it out of step.
 * @param {Quiz} quiz
 */
function mediaOf(quiz) {
  const { media } = quiz.question;
  if (!media || !isOpen(quiz)) {
    return [];
  }
  return [
    isSound(quiz) ? note("♪ Listen to the projector") : el("img", { src: media, alt: "The picture in question" }),
  ];
}
