/** Draws a table. Live play and replays both use it. Its look is in css/trivia.css. */

import { el, say } from "../dom.js";
import { deskFor } from "./desk.js";
import { figure, isOpen, isPicture, moodOf, player, reaction, verdictOf } from "./table.js";

/** @typedef {import("./table.js").Table} Table */

const HOST_LOOKS = {
  asking: "The host asks",
  right: "The host cheers",
  wrong: "The host is sorry",
};
const HURRY_SECONDS = 5;
const MARGIN_PIXELS = 12;

export class Stage {
  /** Room in the top bar for the buttons of live play. */
  tools = el("div", { class: "trivia-tools" });
  desk = el("div", { class: "trivia-desk" });
  question = el("h2", { class: "trivia-question", dir: "auto", tabindex: "-1" });
  #progress = el("p", { class: "trivia-progress" });
  #purses = el("div", { class: "trivia-purses" });
  #seconds = el("span");
  #timer = el("div", { class: "trivia-timer", role: "timer", "aria-label": "Time left" }, this.#seconds);
  #host = el("img", { class: "trivia-host" });
  #media = el("div", { class: "trivia-media" });
  #reaction = el("p", { class: "trivia-reaction", role: "status" });
  #top = el("div", { class: "trivia-top" }, this.#progress, this.#purses, this.tools, this.#timer);
  element = el(
    "section",
    { class: "trivia-stage", "aria-label": "Quiz show" },
    this.#top,
    this.#host,
    el(
      "div",
      { class: "trivia-speech" },
      el("div", { "aria-live": "polite" }, this.question),
      this.#media,
      this.#reaction,
    ),
    this.desk,
  );
  /** @type {Table | undefined} */
  #table;

  /** @param {AbortSignal} until the page is left */
  constructor(until) {
    const silence = () => this.audio?.pause();
    until.addEventListener("abort", silence);
    // A page that the browser keeps for Back would take its sound up again.
    window.addEventListener("pagehide", silence, { signal: until });
  }

  /**
   * @param {Table} table
   * @param {import("./desk.js").Send} send
   */
  draw(table, send) {
    const mood = moodOf(table);
    Object.assign(this.element.dataset, { phase: table.phase, turn: table.turn, mood });
    this.element.style.backgroundImage = `url("${table.theme.background}")`;
    Object.assign(this.#host, { src: table.theme[mood], alt: HOST_LOOKS[mood] });
    say(this.#progress, `Question ${table.number} of ${table.questions}`);
    this.#purses.replaceChildren(...table.balances.map((_, seat) => purse(table, seat)));
    // A sound plays on while its question is bet on and answered.
    const another = table.number !== this.#table?.number;
    if (another || !isOpen(table)) {
      this.audio?.pause();
    }
    if (another) {
      say(this.question, table.question.text);
      this.#media.replaceChildren(...mediaOf(table.question));
    }
    this.#reaction.replaceChildren(reaction(table), ...unseenPicture(table));
    this.desk.replaceChildren(...deskFor(table, send));
    this.#table = table;
  }

  /** Scrolls the verdict, or else a question that has yet to be bet on, out from under the top bar. */
  showNews() {
    const table = this.#table;
    if (table && table.phase !== "answer") {
      const news = verdictOf(table) ? this.#reaction : this.question;
      const clear = Math.max(this.#top.getBoundingClientRect().bottom, 0) + MARGIN_PIXELS;
      window.scrollBy(0, Math.min(news.getBoundingClientRect().top - clear, 0));
    }
  }

  /** @param {number | undefined} millis what the timer has left, if it runs */
  showTime(millis) {
    const whole = this.#table?.seconds;
    this.#timer.hidden = millis === undefined || whole === undefined;
    if (millis !== undefined && whole !== undefined) {
      const seconds = Math.max(millis, 0) / 1000;
      say(this.#seconds, `${Math.ceil(seconds)} s`);
      this.#timer.style.setProperty("--left", String(seconds / whole));
      this.#timer.classList.toggle("hurry", seconds <= HURRY_SECONDS);
    }
  }

  /** The player of a sound question. */
  get audio() {
    return this.#media.querySelector("audio");
  }
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function purse(table, seat) {
  const alone = table.balances.length === 1;
  const element = el(
    "p",
    { class: "trivia-purse", "data-seat": String(seat) },
    el("span", {}, alone ? "Chips" : player(seat)),
    el("strong", {}, figure(table.balances[seat])),
  );
  element.classList.toggle("playing", !alone && (table.seat ?? table.winner) === seat);
  return element;
}

/** @param {Table["question"]} question */
function mediaOf({ media, mediaType }) {
  if (!media) {
    return [];
  }
  return mediaType?.startsWith("audio/")
    ? [el("audio", { src: media, controls: "", preload: "auto", "aria-label": "The sound in question" })]
    : [el("img", { src: media, alt: "The picture in question" })];
}

/**
 * The right picture of a question whose choices nobody saw.
 * @param {Table} table
 */
function unseenPicture(table) {
  const answer = verdictOf(table)?.answer;
  return answer && isPicture(answer) && !table.question.choices
    ? [el("img", { src: answer, alt: "The right picture" })]
    : [];
}
