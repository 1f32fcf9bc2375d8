/** The first page: one text after another, in the mode that the player has chosen. */

import { get } from "../api.js";
import { raceFriendsButton, USUAL_RACE } from "../contests/race-friends.js";
import { button, defineElement, el } from "../dom.js";
import { Revisit } from "../revisit.js";
import { settingsButton } from "../settings/panel.js";
import { requestFor } from "./choice.js";
import { asGame } from "./drill.js";
import { GameSeries, replayLink } from "./game-series.js";
import { introduction, verdict } from "./ghost-race.js";
import { OptionBar } from "./option-bar.js";
import { Prefetcher } from "./prefetcher.js";
import { invitation, remarkOnBest, remarkOnUnranked } from "./remarks.js";

/** @import { Packs } from "./choice.js" */
/** @import { Ended } from "./ghost-race.js" */
/** @import { Game } from "./live-game.js" */
/** @import { GameRecord } from "./rerun.js" */
/** @import { Result } from "./result.js" */

/**
 * What to type next: a fresh text, unless it names a game whose text is used again.
 * @typedef {object} Order
 * @property {string} [repeat]
 * @property {Ended & {record: GameRecord}} [ghost]
 */

class TypingPage {
  #host;
  #prefetcher = new Prefetcher();
  /** @type {OptionBar} */
  #bar;
  #series;
  #panel;
  #revisit;
  /** @type {Order} */
  #order = {};

  /**
   * @param {HTMLElement} host
   * @param {AbortSignal} until
   */
  constructor(host, until) {
    this.#host = host;
    this.#revisit = new Revisit(host.dataset.person, "result");
    this.#series = new GameSeries(until, () => this.#start(this.#order.ghost ? this.#order : {}));
    this.#panel = this.#series.panel;
    const raceFriends = raceFriendsButton(
      host.hasAttribute("data-guest"),
      // A custom text is private, and a correction game or a drill is one player's own.
      () =>
        ["custom", "correction", "drill"].includes(this.#bar.choice.mode) ? USUAL_RACE : requestFor(this.#bar.choice),
      (refusal) => this.#panel.notify(refusal, true),
    );
    this.#bar = new OptionBar(/** @type {Packs} */ (JSON.parse(host.dataset.packs ?? "")), () => this.#start({}));
    const more = el(
      "div",
      { class: "more-typing", role: "group", "aria-label": "More" },
      el("a", { href: "/today", "router-ignore": "" }, "Today"),
      el("a", { href: "/ladder", "router-ignore": "" }, "Ladder"),
      raceFriends,
      settingsButton(() => this.#panel.focus()),
    );
    const heading = el("h1", { class: "visually-hidden" }, "Typing");
    host.replaceChildren(heading, this.#bar.element, this.#panel.element, more);
  }

  async open() {
    const asked = new URLSearchParams(location.search);
    const mode = asked.get("mode");
    if (mode === "drill" || mode === "correction") {
      this.#bar.adopt({ mode, keys: asked.get("keys") ?? this.#bar.choice.keys });
    }
    const ghostId = asked.get("ghost");
    const { order, problem } = ghostId ? await orderForGhost(ghostId) : { order: {} };
    const kept = this.#revisit.get();
    const ended = kept && (await get(`/api/games/${kept.game.id}`));
    if (!this.#series.isUnused) {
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

  /** @param {Order} order */
  #start(order) {
    this.#order = order;
    this.#revisit.set(undefined);
    if (!order.ghost && location.search) {
      history.replaceState(history.state, "", location.pathname);
    }
    const request = order.repeat ? { repeat: order.repeat } : requestFor(this.#bar.choice);
    if (!order.repeat) {
      this.#bar.show();
    }
    return this.#series.start({
      followsLast: !order.repeat && this.#followsLastGame,
      fetch: () => this.#prefetcher.take(request),
      begin: (game) => {
        this.#play(asGame(game), order);
        const next = order.ghost ? request : requestFor(this.#bar.choice);
        afterNextFrame(() => this.#prefetcher.prepare(next));
      },
    });
  }

  /** Whether the next text depends on how the last game went. */
  get #followsLastGame() {
    const { mode, keys } = this.#bar.choice;
    return mode === "correction" || (mode === "drill" && !keys);
  }

  /**
   * @param {Game} game
   * @param {Order} order
   */
  #play(game, order) {
    const notice = order.ghost ? introduction(game.mode, order.ghost) : game.notice;
    this.#bar.show(order.repeat ? game : undefined);
    this.#series.play(
      { ...game, notice },
      {
        ghost: order.ghost?.record,
        onEnd: (result) => {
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
    this.#revisit.set({ game: { ...game, text: "" }, repeat: order.repeat });
    result.offer(replayLink(game.id));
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
