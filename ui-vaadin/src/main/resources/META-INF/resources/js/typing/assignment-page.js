/** An assignment's page: one attempt after another, each with its verdict. */

import { get, post } from "../api.js";
import { button, defineElement, el } from "../dom.js";
import { isPassing } from "../keys/queue.js";
import { Revisit } from "../revisit.js";
import { GamePanel } from "./game-panel.js";
import { SHELF_LIFE_MILLIS } from "./prefetcher.js";
import { abandon, noteBegun, noteEnded, settleLeftovers } from "./unfinished.js";

/** @import { Game } from "./live-game.js" */
/** @import { Result } from "./result.js" */

const RETRY_MILLIS = 2000;
const FRESHNESS_CHECK_MILLIS = 5000;

class AssignmentPage {
  #attempts;
  #until;
  #panel;
  #revisit;
  /** @type {{id?: string, orderedAt: number} | undefined} The one that is wanted now; its id comes with its game. */
  #attempt;

  /**
   * @param {HTMLElement} host
   * @param {AbortSignal} until
   */
  constructor(host, until) {
    this.#attempts = `/api/assignments/${host.dataset.assignment}/attempts`;
    this.#until = until;
    this.#revisit = new Revisit(host.dataset.person, "attempt");
    const restart = button("Restart", () => this.#start(), { class: "button restart", "data-repeatable": "" });
    const hint = el("p", { class: "hint" }, el("kbd", {}, "Tab"), " then ", el("kbd", {}, "Enter"), " restarts");
    this.#panel = new GamePanel(until, restart, hint);
    host.replaceChildren(this.#panel.element);
    const freshness = setInterval(() => this.#renewStaleText(), FRESHNESS_CHECK_MILLIS);
    until.addEventListener("abort", () => {
      clearInterval(freshness);
      this.#leave();
    });
  }

  async open() {
    settleLeftovers();
    const kept = this.#revisit.get();
    const ended = kept && (await get(`/api/games/${kept.id}`));
    if (this.#attempt || this.#until.aborted) {
      return;
    }
    if (ended?.body.result) {
      const result = this.#panel.showFinished(kept, ended.body);
      this.#offerNext(result);
      this.#conclude(kept, result);
      return;
    }
    await this.#start();
    // Vaadin moves the focus once more after it has attached a view.
    requestAnimationFrame(() => this.#panel.focus());
  }

  async #start() {
    this.#leave();
    this.#revisit.set(undefined);
    /** @type {{id?: string, orderedAt: number}} */
    const attempt = { orderedAt: Date.now() };
    this.#attempt = attempt;
    const made = await post(this.#attempts);
    const reply = made.ok ? await get(`/api/games/${made.body.game}`) : made;
    if (attempt !== this.#attempt) {
      return;
    }
    if (reply.ok) {
      attempt.id = reply.body.id;
      this.#play(reply.body);
    } else if (isPassing(reply)) {
      this.#panel.notify(`${reply.body.detail} Trying again…`, true);
      setTimeout(() => attempt === this.#attempt && this.#start(), RETRY_MILLIS);
    } else {
      this.#panel.showOver(reply.body.detail);
    }
  }

  #leave() {
    const id = this.#attempt?.id;
    this.#attempt = undefined;
    this.#panel.clear().then(() => (id ? abandon(id) : undefined));
  }

  /** @param {Game} game */
  #play(game) {
    this.#panel.play(game, {
      onStart: () => noteBegun(game.id),
      onEnd: (result) => this.#offerNext(result),
      onScored: (result) => this.#conclude(game, result),
    });
  }

  /** @param {Result} result */
  #offerNext(result) {
    result.offer(
      button("Try again", () => this.#start(), { class: "button primary" }),
      el("a", { class: "button", href: "/to-do", "router-ignore": "" }, "To-do list"),
    );
  }

  /**
   * @param {{id: string, source?: string}} game
   * @param {Result} result
   */
  #conclude({ id, source }, result) {
    noteEnded(id);
    this.#revisit.set({ id, source });
    result.offer(el("a", { class: "button", href: `/games/${id}`, "router-ignore": "" }, "Replay"));
    this.#judge(id, result);
  }

  /**
   * @param {string} id
   * @param {Result} result
   */
  async #judge(id, result) {
    const reply = await get(`${this.#attempts}/${id}`);
    if (reply.ok) {
      result.remark(reply.body.status === "tried" ? "warning" : "best", reply.body.sentence).classList.add("verdict");
    } else if (isPassing(reply)) {
      setTimeout(() => result.element.isConnected && this.#judge(id, result), RETRY_MILLIS);
    } else {
      result.remark("warning", reply.body.detail);
    }
  }

  #renewStaleText() {
    if (this.#attempt && this.#panel.untouched && Date.now() - this.#attempt.orderedAt > SHELF_LIFE_MILLIS) {
      this.#start();
    }
  }
}

defineElement("assignment-page", (host, until) => new AssignmentPage(host, until).open());
