/** The first page: one text after another, in the mode that the player has chosen. */

import { get } from "../api.js";
import { button, defineElement, el } from "../dom.js";
import { isPassing } from "../keys/queue.js";
import { requestFor } from "./choice.js";
import { GamePanel } from "./game-panel.js";
import { OptionBar } from "./option-bar.js";
import { Prefetcher, SHELF_LIFE_MILLIS } from "./prefetcher.js";
import { invitation, remarkOnBest, remarkOnGhost, remarkOnUnranked } from "./remarks.js";
import { abandon, noteBegun, noteEnded, settleLeftovers } from "./unfinished.js";

/** @import { Packs } from "./choice.js" */
/** @import { Game } from "./live-game.js" */
/** @import { GameRecord } from "./rerun.js" */
/** @import { Result } from "./result.js" */

const RETRY_MILLIS = 2000;
const FRESHNESS_CHECK_MILLIS = 5000;

/**
 * What to type next: a fresh text, unless it names a game whose text is used again.
 * @typedef {object} Order
 * @property {string} [repeat]
 * @property {{record: GameRecord, wpm: number}} [ghost]
 */

class TypingPage {
  #host;
  #until;
  #prefetcher = new Prefetcher();
  #bar;
  #panel;
  /** @type {Order} */
  #order = {};
  /** @type {{id: string, orderedAt: number} | undefined} */
  #game;

  /**
   * @param {HTMLElement} host
   * @param {AbortSignal} until
   */
  constructor(host, until) {
    this.#host = host;
    this.#until = until;
    const restart = button("Restart", () => this.#start(this.#order.ghost ? this.#order : {}), {
      class: "button restart",
    });
    const hint = el("p", { class: "hint" }, el("kbd", {}, "Tab"), " then ", el("kbd", {}, "Enter"), " restarts");
    this.#panel = new GamePanel(until, restart, hint);
    this.#bar = new OptionBar(/** @type {Packs} */ (JSON.parse(host.dataset.packs ?? "")), () => this.#start({}));
    host.replaceChildren(el("h1", { class: "visually-hidden" }, "Typing"), this.#bar.element, this.#panel.element);
    const freshness = setInterval(() => this.#renewStaleText(), FRESHNESS_CHECK_MILLIS);
    until.addEventListener("abort", () => {
      clearInterval(freshness);
      this.#leave();
    });
  }

  async open() {
    settleLeftovers();
    const ghostId = new URLSearchParams(location.search).get("ghost");
    await (ghostId ? this.#raceGhost(ghostId) : this.#start({}));
    // Vaadin moves the focus once more after it has attached a view.
    requestAnimationFrame(() => this.#panel.focus());
  }

  /** @param {string} id */
  async #raceGhost(id) {
    const path = `/api/games/${encodeURIComponent(id)}`;
    const [game, record] = await Promise.all([get(path), get(`${path}/record`)]);
    if (record.ok && game.body.result) {
      await this.#start({ repeat: id, ghost: { record: record.body, wpm: game.body.result.wpm } });
    } else {
      await this.#start({});
      this.#panel.notify(`There is no ghost to race. ${record.body.detail ?? "That game has not ended."}`, true);
    }
  }

  /** @param {Order} wanted */
  async #start(wanted) {
    const order = { ...wanted };
    this.#order = order;
    this.#leave();
    if (!order.ghost && location.search) {
      history.replaceState(history.state, "", location.pathname);
    }
    const request = order.repeat ? { repeat: order.repeat } : requestFor(this.#bar.choice);
    const reply = await this.#prefetcher.take(request);
    const isStillWanted = () => order === this.#order && !this.#until.aborted;
    if (!isStillWanted()) {
      return;
    }
    if (reply.ok) {
      this.#game = { id: reply.body.id, orderedAt: reply.orderedAt };
      this.#play(reply.body, order);
      const next = order.ghost ? request : requestFor(this.#bar.choice);
      afterNextFrame(() => this.#prefetcher.prepare(next));
    } else if (isPassing(reply)) {
      this.#panel.notify(`${reply.body.detail} Trying again…`, true);
      setTimeout(() => isStillWanted() && this.#start(order), RETRY_MILLIS);
    } else {
      this.#panel.notify(reply.body.detail, true);
    }
  }

  #leave() {
    const game = this.#game;
    this.#game = undefined;
    this.#panel.clear().then(() => game && abandon(game.id));
  }

  /**
   * @param {Game} game
   * @param {Order} order
   */
  #play(game, order) {
    const notice = order.ghost ? `You are racing a ghost that typed ${Math.round(order.ghost.wpm)} WPM.` : game.notice;
    this.#panel.play(
      { ...game, notice },
      {
        ghost: order.ghost?.record,
        onStart: () => noteBegun(game.id),
        onEnd: (result) =>
          result.offer(
            button("New text", () => this.#start({}), { class: "button primary" }),
            button(order.ghost ? "Race again" : "Same text", () => this.#start({ repeat: game.id, ...order }), {
              class: "button",
            }),
          ),
        onScored: (result, receipt) => this.#conclude(game, order, result, receipt),
        // The game fetched ahead may be another player's too, after a login in another tab.
        onFailure: () => this.#prefetcher.discard(),
      },
    );
  }

  /**
   * @param {Game} game
   * @param {Order} order
   * @param {Result} result
   * @param {any} receipt
   */
  #conclude(game, order, result, receipt) {
    noteEnded(game.id);
    result.offer(el("a", { class: "button", href: `/games/${game.id}`, "router-ignore": "" }, "Replay"));
    if (order.ghost) {
      remarkOnGhost(result, receipt.result.wpm, order.ghost.wpm);
    }
    if (receipt.ranked) {
      remarkOnBest(result, game, receipt.result.wpm);
    } else if (!receipt.review) {
      remarkOnUnranked(result, game.mode, order.repeat !== undefined, receipt.result.rightWords);
    }
    if (this.#host.hasAttribute("data-guest")) {
      result.element.append(invitation());
    }
  }

  #renewStaleText() {
    if (this.#game && this.#panel.untouched && Date.now() - this.#game.orderedAt > SHELF_LIFE_MILLIS) {
      this.#start(this.#order);
    }
  }
}

/** @param {() => void} work what the new text should not have to wait for */
function afterNextFrame(work) {
  requestAnimationFrame(() => setTimeout(work));
}

defineElement("typing-page", (host, until) => new TypingPage(host, until).open());
