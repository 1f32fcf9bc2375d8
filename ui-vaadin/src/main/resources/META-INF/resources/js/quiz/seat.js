/** The quiz's part of a contest's page: joining, waiting, playing or watching, and the way to the replay. */

import { post } from "../api.js";
import { isOver } from "../contests/contest.js";
import { button, el, say } from "../dom.js";
import { Phone, POLL_MILLIS } from "./phone.js";
import { nextStep } from "./quiz.js";

/** @import { Contest } from "../contests/contest.js" */
/** @import { Context } from "../contests/games.js" */
/** @import { Quiz } from "./quiz.js" */

export class QuizSeat {
  playing = false;
  /** @type {number | undefined} */
  pollMillis;
  #context;
  #loggedIn;
  #advice = el("p", { class: "seat-advice", role: "status" });
  #problem = el("p", { class: "problem", role: "alert" });
  #join = button("Join", () => this.#enter(), { class: "button primary" });
  #card = el("div", { class: "card seat", hidden: "" }, this.#advice, this.#join);
  #replay = el("a", { class: "button quiz-to-replay", "router-ignore": "", hidden: "" }, "Replay the quiz");
  #phone;
  #heard = "";
  element;

  /**
   * @param {Context} context
   * @param {boolean} loggedIn
   */
  constructor(context, loggedIn) {
    this.#context = context;
    this.#loggedIn = loggedIn;
    this.#phone = new Phone(context.path, context.until, (quiz) => this.#hear(quiz));
    this.element = el("div", { class: "contest-seat" }, this.#card, this.#problem, this.#phone.element, this.#replay);
  }

  /** @param {Contest} contest */
  show(contest) {
    const { you, phase, code } = contest;
    const running = phase === "racing";
    const mayJoin = this.#loggedIn && !you && !contest.shut && !contest.tournament && !isOver(contest);
    this.playing = running && Boolean(you);
    // There is no countdown, so the first question must be noticed as soon as any other. So must the result.
    const awaited = running ? this.#phone.feed.quiz?.phase === "over" : phase === "lobby";
    this.pollMillis = you && awaited ? POLL_MILLIS : undefined;
    this.#phone.hosting = contest.hosting;
    if (running) {
      this.#phone.feed.follow();
    } else {
      this.#phone.feed.stop();
      this.#phone.element.hidden = true;
    }
    this.#card.hidden = !mayJoin && !(phase === "lobby" && (you || contest.tournament));
    this.#join.hidden = !mayJoin;
    say(this.#advice, advice(contest));
    this.#replay.href = `/contests/${code}/replay`;
    this.#replay.hidden = !isOver(contest) || contest.round === 0 || contest.cancelled === true;
  }

  next() {
    return nextStep(this.#phone.feed.quiz);
  }

  /**
   * The page around a player asks seldom, so it is told when it has something new to show.
   * @param {Quiz} quiz
   */
  #hear(quiz) {
    const news = JSON.stringify([quiz.phase === "over", Boolean(quiz.you), this.#phone.hosting && this.next()]);
    this.pollMillis = quiz.phase === "over" ? POLL_MILLIS : undefined;
    if (news !== this.#heard && (this.#heard || this.#phone.hosting || quiz.phase === "over")) {
      this.#context.changed();
    }
    this.#heard = news;
  }

  async #enter() {
    const reply = await post(`${this.#context.path}/join`);
    say(this.#problem, reply.ok ? "" : reply.body.detail);
    await this.#context.changed();
  }
}

/** @param {Contest} contest */
function advice({ you, phase, tournament }) {
  if (you) {
    return "You are in. Stay on this page: the first question comes by itself.";
  }
  if (tournament) {
    return "You are watching this stage.";
  }
  return phase === "racing"
    ? "The quiz has begun, but you can still join."
    : "Join, and your name appears on the projector.";
}
