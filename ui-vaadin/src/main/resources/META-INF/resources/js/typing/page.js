/** The first page: one text after another, in the mode that the player has chosen. */

import { get } from "../api.js";
import { raceFriendsButton, USUAL_RACE } from "../contests/race-friends.js";
import { button, defineElement, el } from "../dom.js";
import { isPassing } from "../keys/queue.js";
import { Revisit } from "../revisit.js";
import { settingsButton } from "../settings/panel.js";
import { requestFor } from "./choice.js";
import { asGame } from "./drill.js";
import { GamePanel } from "./game-panel.js";
import { introduction, verdict } from "./ghost-race.js";
import { OptionBar } from "./option-bar.js";
import { Prefetcher, SHELF_LIFE_MILLIS } from "./prefetcher.js";
import { invitation, remarkOnBest, remarkOnUnranked } from "./remarks.js";
import { abandon, noteBegun, noteEnded, settleLeftovers } from "./unfinished.js";

/** @import { Packs } from "./choice.js" */
/** @import { Ended } from "./ghost-race.js" */
/** @import { Game } from "./live-game.js" */
/** @import { GameRecord } from "./rerun.js" */
/** @import { Result } from "./result.js" */

const RETRY_MILLIS = 2000;
const FRESHNESS_CHECK_MILLIS = 5000;

/**
 * What to type next: a fresh text, unless it names a game whose text is used again.
 * @typedef {object} Order
 * @property {string} [repeat]
 * @property {Ended & {record: GameRecord}} [ghost]
 */

class TypingPage {
  #host;
  #until;
  #prefetcher = new Prefetcher();
  /** @type {OptionBar} */
  #bar;
  #panel;
  #revisit;
  /** @type {Order} */
  #order = {};
  /** @type {{id: string, orderedAt: number} | undefined} */
  #game;
  /** Whether the game has ended, and the server has yet to score it. */
  #unscored = false;
  /** @type {Promise<unknown> | undefined} Until the server has such a game that was left. */
  #saving;

  /**
   * @param {HTMLElement} host
   * @param {AbortSignal} until
   */
  constructor(host, until) {
    this.#host = host;
    this.#until = until;
    this.#revisit = new Revisit(host.dataset.person, "result");
    const restart = button("Restart", () => this.#start(this.#order.ghost ? this.#order : {}), {
      class: "button restart",
      "data-repeatable": "",
    });
    const hint = el("p", { class: "hint" }, el("kbd", {}, "Tab"), " then ", el("kbd", {}, "Enter"), " restarts");
    this.#panel = new GamePanel(until, restart, hint);
    const raceFriends = raceFriendsButton(
      host.hasAttribute("data-guest"),
      // A custom text is private, and a correction game or a drill is one player's own.
      () =>
        ["custom", "correction", "drill"].includes(this.#bar.choice.mode) ? USUAL_RACE : requestFor(this.#bar.choice),
      (refusal) => this.#panel.notify(refusal, true),
    );
    this.#bar = new OptionBar(
      /** @type {Packs} */ (JSON.parse(host.dataset.packs ?? "")),
      () => this.#start({}),
      raceFriends,
      settingsButton(() => this.#panel.focus()),
    );
    host.replaceChildren(el("h1", { class: "visually-hidden" }, "Typing"), this.#bar.element, this.#panel.element);
    const freshness = setInterval(() => this.#renewStaleText(), FRESHNESS_CHECK_MILLIS);
    until.addEventListener("abort", () => {
      clearInterval(freshness);
      this.#leave();
    });
  }

  async open() {
    settleLeftovers();
    const asked = new URLSearchParams(location.search);
    const mode = asked.get("mode");
    if (mode === "drill" || mode === "correction") {
      this.#bar.adopt({ mode, keys: asked.get("keys") ?? this.#bar.choice.keys });
    }
    const ghostId = asked.get("ghost");
    const before = this.#order;
    const { order, problem } = ghostId ? await orderForGhost(ghostId) : { order: {} };
    const kept = this.#revisit.get();
    const ended = kept && (await get(`/api/games/${kept.game.id}`));
    if (this.#order !== before || this.#until.aborted) {
      return;
    }
    if (ended?.body.result) {
      this.#showAgain(kept.game, { repeat: kept.repeat, ...order }, ended.body);
      return;
    }
    await this.#start(order);
    if (problem) {
      this.#panel.notify(`There is no ghost to race. ${problem}`, true);
    }
    // Vaadin moves the focus once more after it has attached a view.
    requestAnimationFrame(() => this.#panel.focus());
  }

  /**
   * @param {Game} game
   * @param {Order} order
   * @param {any} ended
   */
  #showAgain(game, order, ended) {
    this.#order = order;
    this.#bar.show(order.repeat ? game : undefined);
    const result = this.#panel.showFinished(game, ended);
    this.#offerNext(game, order, result);
    this.#conclude(game, order, result, ended);
  }

  /** @param {Order} wanted */
  async #start(wanted) {
    const order = { ...wanted };
    this.#order = order;
    this.#leave();
    this.#revisit.set(undefined);
    if (!order.ghost && location.search) {
      history.replaceState(history.state, "", location.pathname);
    }
    const request = order.repeat ? { repeat: order.repeat } : requestFor(this.#bar.choice);
    const isStillWanted = () => order === this.#order && !this.#until.aborted;
    if (!order.repeat) {
      this.#bar.show();
    }
    if (this.#saving && !order.repeat && this.#followsLastGame) {
      this.#panel.notify("Saving your last game, so that this text can draw on it…");
      await this.#saving;
      if (!isStillWanted()) {
        return;
      }
    }
    const reply = await this.#prefetcher.take(request);
    if (!isStillWanted()) {
      return;
    }
    if (reply.ok) {
      this.#game = { id: reply.body.id, orderedAt: reply.orderedAt };
      this.#play(asGame(reply.body), order);
      const next = order.ghost ? request : requestFor(this.#bar.choice);
      afterNextFrame(() => this.#prefetcher.prepare(next));
    } else if (isPassing(reply)) {
      this.#panel.notify(`${reply.body.detail} Trying again…`, true);
      setTimeout(() => isStillWanted() && this.#start(order), RETRY_MILLIS);
    } else {
      this.#panel.showOver(reply.body.detail);
    }
  }

  /** Whether the next text depends on how the last game went. */
  get #followsLastGame() {
    const { mode, keys } = this.#bar.choice;
    return mode === "correction" || (mode === "drill" && !keys);
  }

  #leave() {
    const game = this.#game;
    this.#game = undefined;
    const sent = this.#panel.clear();
    sent.then(() => game && abandon(game.id));
    if (this.#unscored) {
      this.#unscored = false;
      const saving = Promise.all([this.#saving, sent]).then(() => {
        this.#saving = this.#saving === saving ? undefined : this.#saving;
      });
      this.#saving = saving;
    }
  }

  /**
   * @param {Game} game
   * @param {Order} order
   */
  #play(game, order) {
    const notice = order.ghost ? introduction(game.mode, order.ghost) : game.notice;
    this.#bar.show(order.repeat ? game : undefined);
    this.#panel.play(
      { ...game, notice },
      {
        ghost: order.ghost?.record,
        onStart: () => noteBegun(game.id),
        onEnd: (result) => {
          this.#unscored = true;
          if (this.#followsLastGame) {
            // The text that was fetched ahead knows nothing of this game.
            this.#prefetcher.discard();
          }
          this.#offerNext(game, order, result);
        },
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
   */
  #offerNext(game, order, result) {
    const again = () => this.#start({ ...order, repeat: order.repeat ?? game.id });
    result.offer(
      button("New text", () => this.#start({}), { class: "button primary" }),
      button(order.ghost ? "Race again" : "Same text", again, { class: "button" }),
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
    this.#unscored = false;
    this.#revisit.set({ game: { ...game, text: "" }, repeat: order.repeat });
    result.offer(el("a", { class: "button", href: `/games/${game.id}`, "router-ignore": "" }, "Replay"));
    if (order.ghost) {
      const { won, sentence } = verdict(game.mode, receipt, order.ghost);
      result.remark(won ? "best" : "aside", sentence);
    }
    if (receipt.ranked) {
      remarkOnBest(result, game, receipt.result.wpm);
    } else if (!receipt.review) {
      remarkOnUnranked(
        result,
        game.mode,
        order.repeat !== undefined || game.practice === true,
        receipt.result.rightWords,
      );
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

/**
 * @param {string} id
 * @returns {Promise<{order: Order, problem?: string}>}
 */
async function orderForGhost(id) {
  const path = `/api/games/${encodeURIComponent(id)}`;
  const [game, record] = await Promise.all([get(path), get(`${path}/record`)]);
  return record.ok && game.body.result
    ? { order: { repeat: id, ghost: { ...game.body, record: record.body } } }
    : { order: {}, problem: record.body.detail ?? game.body.detail ?? "That game has not ended." };
}

/** @param {() => void} work what the new text should not have to wait for */
function afterNextFrame(work) {
  requestAnimationFrame(() => setTimeout(work));
}

defineElement("typing-page", (host, until) => new TypingPage(host, until).open());
