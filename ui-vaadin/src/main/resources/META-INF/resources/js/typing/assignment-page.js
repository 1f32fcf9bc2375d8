/** An assignment's page: one attempt after another, each with its verdict. */

import { get, post } from "../api.js";
import { button, defineElement, el } from "../dom.js";
import { insist } from "../insist.js";
import { Revisit } from "../revisit.js";
import { GameSeries, replayLink } from "./game-series.js";

/** @import { Result } from "./result.js" */

class AssignmentPage {
  #attempts;
  #until;
  #series;
  #revisit;

  /**
   * @param {HTMLElement} host
   * @param {AbortSignal} until
   */
  constructor(host, until) {
    this.#attempts = `/api/assignments/${host.dataset.assignment}/attempts`;
    this.#until = until;
    this.#revisit = new Revisit(host.dataset.person, "attempt");
    this.#series = new GameSeries(until, () => this.#start());
    host.replaceChildren(this.#series.panel.element);
  }

  async open() {
    const kept = this.#revisit.get();
    const ended = kept && (await get(`/api/games/${kept.id}`));
    if (!this.#series.isUnused) {
      return;
    }
    if (ended?.body.result) {
      const result = this.#series.panel.showFinished(kept, ended.body);
      this.#offerNext(result);
      this.#conclude(kept, result);
    } else {
      this.#start();
    }
  }

  #start() {
    this.#revisit.set(undefined);
    this.#series.start({
      fetch: async () => {
        const made = await post(this.#attempts);
        const game = made.ok ? await get(`/api/games/${made.body.game}`) : made;
        return { ...game, body: { ...game.body, notice: made.body.notice } };
      },
      begin: (game) =>
        this.#series.play(game, {
          onEnd: (result) => this.#offerNext(result),
          onScored: (result) => this.#conclude(game, result),
        }),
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
  async #conclude({ id, source }, result) {
    this.#revisit.set({ id, source });
    result.offer(replayLink(id));
    const reply = await insist(() => get(`${this.#attempts}/${id}`), { until: this.#until });
    if (reply.ok) {
      result.remark(reply.body.status === "tried" ? "warning" : "best", reply.body.sentence).classList.add("verdict");
    } else {
      result.remark("warning", reply.body.detail);
    }
  }
}

defineElement("assignment-page", (host, until) => new AssignmentPage(host, until).open());
