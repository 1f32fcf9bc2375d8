/** A game in play: it sends each move, and shows and sounds the table that comes back. */

import { button, el, say } from "../dom.js";
import { inTab } from "../storage.js";
import { invitation } from "../typing/remarks.js";
import { Keyboard } from "./keyboard.js";
import { Sounds } from "./sounds.js";
import { Stage } from "./stage.js";
import { figure, isOpen, moodOf } from "./table.js";

/** @import { Outcome, Requests } from "./requests.js" */
/** @import { Move, Table } from "./table.js" */

const TICK_MILLIS = 100;
const RETRY_MILLIS = 1000;
const DRAFT = "trivia.draft";

export class LiveQuiz {
  #stage;
  #sounds = new Sounds();
  #problem = el("p", { class: "trivia-problem", role: "alert" });
  #mute = button("Mute", () => this.#toggleSound());
  #stop = button("Stop", () => this.#send({ move: "stop" }));
  /** @type {Table | undefined} */
  #table;
  /** @type {number | undefined} */
  #deadline;
  /** After a refusal, time is not called again before this. */
  #quietUntil = 0;
  #requests;
  #guest;
  element;

  /**
   * @param {Requests} requests
   * @param {boolean} guest
   * @param {AbortSignal} until
   */
  constructor(requests, guest, until) {
    this.#stage = new Stage(until);
    this.element = this.#stage.element;
    this.#requests = requests;
    this.#guest = guest;
    this.#mute.setAttribute("aria-pressed", String(this.#sounds.muted));
    this.#stage.tools.append(this.#mute, this.#stop);
    this.element.append(this.#problem);
    this.#stage.desk.addEventListener("input", () => this.#keepDraft());
    document.addEventListener("keydown", new Keyboard(this.#stage.desk), { signal: until });
    const ticker = setInterval(() => this.#tick(), TICK_MILLIS);
    until.addEventListener("abort", () => {
      clearInterval(ticker);
      this.#sounds.close();
    });
  }

  /** @param {Move} move */
  #send(move) {
    if (this.#table) {
      this.#requests.move(this.#table, move, (outcome) => this.take(outcome));
    }
  }

  /** @param {Outcome} outcome */
  take({ table, left, problem = "", shutOut }) {
    say(this.#problem, problem);
    if (table) {
      this.#deadline = typeof left === "number" ? performance.now() + left : undefined;
      this.#quietUntil = 0;
      this.#show(table);
    } else {
      this.#problem.scrollIntoView({ block: "nearest" });
      this.#quietUntil = shutOut ? Infinity : performance.now() + RETRY_MILLIS;
    }
    this.#tick();
  }

  /** @param {Table} table */
  #show(table) {
    const before = this.#table;
    this.#table = table;
    this.#stage.draw(table, (move) => this.#send(move));
    this.#stop.hidden = table.phase === "over";
    say(this.#stop, table.bet ? `Stop and lose ${figure(table.bet)}` : "Stop");
    if (table.phase === "over") {
      this.#stage.desk.querySelector(".trivia-end")?.append(waysOn(table), this.#guest ? invitation() : "");
    }
    if (before) {
      this.#sound(before, table);
    }
    if (table.number !== before?.number && isOpen(table) && !this.#sounds.muted) {
      // A browser may want a click first, for which the player has its own button.
      this.#stage.audio?.play().catch(() => {});
    }
    this.#restoreDraft();
    this.#focus();
    requestAnimationFrame(() => this.#focusIfLost());
  }

  /**
   * @param {Table} before
   * @param {Table} table
   */
  #sound(before, table) {
    const mood = moodOf(table);
    if (before.phase === "buzz" && table.phase === "bet") {
      this.#sounds.play("buzz");
    } else if (before.seat !== undefined && mood !== "asking") {
      this.#sounds.play(mood);
    }
  }

  #toggleSound() {
    this.#sounds.toggle();
    this.#mute.setAttribute("aria-pressed", String(this.#sounds.muted));
    if (this.#sounds.muted) {
      this.#stage.audio?.pause();
    }
    this.#focus();
  }

  #focus() {
    const target = this.#stage.desk.querySelector("[data-focus]") ?? this.#stage.question;
    if (target instanceof HTMLElement) {
      target.focus();
    }
    if (target instanceof HTMLInputElement) {
      target.select();
    }
    this.#stage.showNews();
  }

  /** The page cannot take the focus in the frame in which Vaadin attaches it. */
  #focusIfLost() {
    if (!this.element.contains(document.activeElement)) {
      this.#focus();
    }
  }

  #tick() {
    const left = this.#deadline === undefined ? undefined : this.#deadline - performance.now();
    this.#stage.showTime(left);
    if (left !== undefined && left <= 0 && performance.now() >= this.#quietUntil) {
      this.#send({ move: "timeout" });
    }
  }

  /** What is half typed outlives a reload. */
  #keepDraft() {
    const text = this.#stage.desk.querySelector("input")?.value;
    inTab.set(DRAFT, { id: this.#table?.id, turn: this.#table?.turn, text });
  }

  #restoreDraft() {
    const { id, turn, text } = inTab.get(DRAFT) ?? {};
    const field = this.#stage.desk.querySelector("input");
    if (field && id === this.#table?.id && turn === this.#table?.turn) {
      field.value = text;
    }
  }
}

/** @param {Table} table */
function waysOn({ id }) {
  return el(
    "nav",
    { "aria-label": "After the game" },
    el("a", { href: "/trivia", class: "trivia-go", "router-ignore": "" }, "Play again"),
    el("a", { href: `/games/${id}`, "router-ignore": "" }, "Watch the replay"),
  );
}
