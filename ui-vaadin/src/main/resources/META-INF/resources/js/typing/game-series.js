/** One game after another in the same panel, as on the first page, the ladder and an assignment's page. */

import { button, el } from "../dom.js";
import { isPassing } from "../keys/queue.js";
import { GamePanel } from "./game-panel.js";
import { SHELF_LIFE_MILLIS } from "./prefetcher.js";
import { abandon, noteBegun, noteEnded, settleLeftovers } from "./unfinished.js";

/** @import { Reply } from "../api.js" */
/** @import { PlayOptions } from "./game-panel.js" */
/** @import { Game } from "./live-game.js" */

const RETRY_MILLIS = 2000;
const FRESHNESS_CHECK_MILLIS = 5000;

/**
 * @typedef {object} Turn
 * @property {() => Promise<Reply & {orderedAt?: number}>} fetch makes the game; asked again until the server answers
 * @property {(game: any) => void} begin gets that game, unless another is wanted by then, and calls `play`
 * @property {boolean} [followsLast] whether its text depends on how the last game went
 */

export class GameSeries {
  panel;
  #until;
  /** @type {Turn | undefined} */
  #turn;
  /** @type {{id: string, orderedAt: number} | undefined} */
  #game;
  /** Whether the game has ended, and the server has yet to score it. */
  #unscored = false;
  /** @type {Promise<unknown> | undefined} Until the server has such a game that was left. */
  #saving;

  /**
   * @param {AbortSignal} until
   * @param {() => void} restart
   * @param {...Node} guides stand between the text and the button that restarts
   */
  constructor(until, restart, ...guides) {
    this.#until = until;
    this.panel = new GamePanel(
      until,
      ...guides,
      button("Restart", restart, { class: "button restart", "data-repeatable": "" }),
      el("p", { class: "hint" }, el("kbd", {}, "Tab"), " then ", el("kbd", {}, "Enter"), " restarts"),
    );
    const freshness = setInterval(() => this.#renewStaleText(), FRESHNESS_CHECK_MILLIS);
    until.addEventListener("abort", () => {
      clearInterval(freshness);
      this.#leave();
    });
    settleLeftovers();
  }

  /** Whether the page has yet to ask for its first game, and is still there. */
  get isUnused() {
    return !this.#turn && !this.#until.aborted;
  }

  /**
   * Leaves the game in play for another.
   * @param {Turn} wanted
   */
  async start(wanted) {
    const isFirst = !this.#turn;
    const turn = { ...wanted };
    const isStillWanted = () => turn === this.#turn && !this.#until.aborted;
    this.#turn = turn;
    this.#leave();
    if (turn.followsLast && this.#saving) {
      this.panel.notify("Saving your last game, so that this text can draw on it…");
      await this.#saving;
    }
    const reply = isStillWanted() ? await turn.fetch() : undefined;
    if (!reply || !isStillWanted()) {
      return;
    }
    if (reply.ok) {
      this.#game = { id: reply.body.id, orderedAt: reply.orderedAt ?? Date.now() };
      turn.begin(reply.body);
    } else if (isPassing(reply)) {
      this.panel.notify(`${reply.body.detail} Trying again…`, true);
      setTimeout(() => isStillWanted() && this.start(turn), RETRY_MILLIS);
    } else {
      this.panel.showOver(reply.body.detail);
    }
    if (isFirst) {
      // Vaadin moves the focus once more after it has attached a view.
      requestAnimationFrame(() => this.panel.focus());
    }
  }

  /**
   * @param {Game} game
   * @param {Omit<PlayOptions, "onStart">} options
   */
  play(game, options) {
    this.panel.play(game, {
      ...options,
      onStart: () => noteBegun(game.id),
      onEnd: (result) => {
        this.#unscored = true;
        options.onEnd?.(result);
      },
      onScored: (result, receipt) => {
        this.#unscored = false;
        noteEnded(game.id);
        options.onScored?.(result, receipt);
      },
    });
  }

  #leave() {
    const game = this.#game;
    this.#game = undefined;
    const sent = this.panel.clear();
    sent.then(() => game && abandon(game.id));
    if (this.#unscored) {
      this.#unscored = false;
      const saving = Promise.all([this.#saving, sent]).then(() => {
        this.#saving = this.#saving === saving ? undefined : this.#saving;
      });
      this.#saving = saving;
    }
  }

  #renewStaleText() {
    if (this.#turn && this.#game && this.panel.untouched && Date.now() - this.#game.orderedAt > SHELF_LIFE_MILLIS) {
      this.start(this.#turn);
    }
  }
}

/** @param {string} game */
export function replayLink(game) {
  return el("a", { class: "button", href: `/games/${game}`, "router-ignore": "" }, "Replay");
}
