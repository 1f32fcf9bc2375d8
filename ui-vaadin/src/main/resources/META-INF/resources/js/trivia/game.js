/** `<trivia-game>`: a game in play. It hands each move to its Vaadin component, which issues the command. */

import { button, defineElement, el, say } from "../dom.js";
import { inTab } from "../storage.js";
import { Keyboard } from "./keyboard.js";
import { Sounds } from "./sounds.js";
import { Stage } from "./stage.js";
import { figure, moodOf } from "./table.js";

/** @typedef {import("./table.js").Table} Table */

/**
 * @typedef {object} Reply
 * @property {Table} [table]
 * @property {number} [left] the milliseconds until the deadline, so that this browser's clock need not be right
 * @property {string} [problem] why a move was refused
 */

const TICK_MILLIS = 100;
const RETRY_MILLIS = 1000;
const DRAFT = "trivia.draft";

class LiveQuiz {
  #stage = new Stage();
  #sounds = new Sounds();
  #problem = el("p", { class: "trivia-problem", role: "alert" });
  #mute = button("Mute", () => this.#toggleSound());
  #stop = button("Stop", () => this.#send({ move: "stop" }));
  /** @type {Table | undefined} */
  #table;
  /** @type {number | undefined} */
  #deadline;
  #waiting = false;
  #host;

  /**
   * @param {HTMLElement} host
   * @param {AbortSignal} until
   */
  constructor(host, until) {
    this.#host = host;
    this.#mute.setAttribute("aria-pressed", String(this.#sounds.muted));
    this.#stage.tools.append(this.#mute, this.#stop);
    this.#stage.element.append(this.#problem);
    this.#stage.desk.addEventListener("input", () => this.#keepDraft());
    host.replaceChildren(this.#stage.element);
    document.addEventListener("keydown", new Keyboard(this.#stage.desk), { signal: until });
    const ticker = setInterval(() => this.#tick(), TICK_MILLIS);
    until.addEventListener("abort", () => {
      clearInterval(ticker);
      this.#sounds.close();
    });
    this.#take(JSON.parse(host.getAttribute("opening") ?? "{}"));
  }

  /** @param {import("./table.js").Move} move */
  async #send(move) {
    if (this.#waiting || !this.#table) {
      return;
    }
    this.#waiting = true;
    const server = /** @type {{move(json: string): Promise<string>}} */ (Reflect.get(this.#host, "$server"));
    const reply = await server
      .move(JSON.stringify({ turn: this.#table.turn, ...move }))
      .then(JSON.parse, () => ({ problem: "The server could not take that move. Try again." }));
    this.#waiting = false;
    this.#take(reply);
  }

  /** @param {Reply} reply */
  #take({ table, left, problem = "" }) {
    say(this.#problem, problem);
    if (table) {
      this.#deadline = left === undefined ? undefined : performance.now() + left;
      this.#show(table);
    } else if (this.#deadline !== undefined) {
      this.#deadline = Math.max(this.#deadline, performance.now() + RETRY_MILLIS);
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
      this.#stage.desk.querySelector(".trivia-end")?.append(waysOn(table));
    }
    if (before) {
      this.#sound(before, table);
    }
    if (table.number !== before?.number && table.phase !== "over" && !this.#sounds.muted) {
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
      this.#stage.audio?.pause();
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
  }

  /** The page cannot take the focus in the frame in which Vaadin attaches it. */
  #focusIfLost() {
    if (!this.#host.contains(document.activeElement)) {
      this.#focus();
    }
  }

  #tick() {
    const left = this.#deadline === undefined ? undefined : this.#deadline - performance.now();
    this.#stage.showTime(left);
    if (left !== undefined && left <= 0) {
      this.#send({ move: "timeout" });
    }
  }

  /** What is half typed outlives a reload, such as the one that follows a restart of the server. */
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
    el("a", { href: "/trivia", class: "trivia-go" }, "Play again"),
    el("a", { href: `/games/${id}` }, "Watch the replay"),
  );
}

defineElement("trivia-game", (host, until) => new LiveQuiz(host, until));
