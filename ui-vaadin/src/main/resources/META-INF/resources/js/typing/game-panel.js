/** Shows a game while it is typed and its result afterwards. The first page and contests are both built on it. */

import { el } from "../dom.js";
import { unknownRules } from "../rules-version.js";
import { LiveGame } from "./live-game.js";
import { Result } from "./result.js";
import { NEWEST_RULES } from "./rules.js";
import { Surface } from "./surface.js";

/** @import { Game } from "./live-game.js" */
/** @import { GameRecord } from "./rerun.js" */
/** @import { Round } from "./round.js" */

/**
 * @typedef {object} PlayOptions
 * @property {GameRecord} [ghost]
 * @property {() => void} [onStart]
 * @property {(round: Round) => void} [onMove] before the first key, and after each
 * @property {(result: Result) => void} [onEnd] the place to offer what comes next
 * @property {(result: Result, receipt: any) => void} [onScored]
 * @property {() => void} [onFailure]
 */

export class GamePanel {
  #surface;
  #notice = el("p", { class: "game-panel-notice", role: "status" });
  #playing;
  element;
  /** @type {LiveGame | undefined} */
  #live;

  /**
   * @param {AbortSignal} until
   * @param {...Node} controls stand under the text, and are the first stop of the Tab key
   */
  constructor(until, ...controls) {
    this.#surface = new Surface(until);
    this.#playing = el("div", { class: "game-panel-playing" }, this.#surface.element, this.#notice, ...controls);
    this.element = el("div", { class: "game-panel" }, this.#playing);
  }

  /** Whether a text is waiting for its first key. */
  get untouched() {
    return this.#live?.started === false;
  }

  /**
   * @param {Game} game
   * @param {PlayOptions} options
   */
  play(game, options) {
    const unknown = unknownRules(NEWEST_RULES, game.rules);
    if (unknown) {
      this.showOver(unknown);
      return;
    }
    /** @type {Result | undefined} */
    let result;
    this.element.dataset.game = game.id;
    this.notify(game.notice ?? "");
    this.#live = new LiveGame(this.#surface, game, {
      ghost: options.ghost,
      onStart: options.onStart,
      onMove: options.onMove,
      onEnd: (figures) => {
        result = new Result(game);
        result.showPending(figures);
        options.onEnd?.(result);
        this.#showResult(result);
      },
      onScored: (receipt) => {
        if (result) {
          result.show(receipt);
          options.onScored?.(result, receipt);
        }
      },
      onFailure: (detail) => {
        if (result) {
          result.showFailure(detail);
        } else {
          this.showOver(detail);
        }
        options.onFailure?.();
      },
    });
  }

  /**
   * Goes back to the surface, ready for another game.
   * @returns {Promise<void>} settles when the server has every key of the game before
   */
  async clear() {
    const left = this.#live?.leave();
    this.#live = undefined;
    delete this.element.dataset.game;
    this.element.querySelector(".result")?.remove();
    this.#playing.hidden = false;
    this.notify("");
    this.focus();
    return left;
  }

  focus() {
    const result = /** @type {HTMLElement | null} */ (this.element.querySelector(".result"));
    if (result) {
      result.focus({ preventScroll: true });
    } else {
      this.#surface.focus();
    }
  }

  /** On a touch screen, asks for the tap that opens the keyboard. */
  askForKeyboard() {
    this.#surface.askForKeyboard();
  }

  /** @param {number} seconds left until a race's signal, while its text has yet to come */
  showCountdown(seconds) {
    this.#surface.showCountdown(seconds);
  }

  /**
   * The result of a game that this panel did not see played.
   * @param {{id: string, source?: string}} game
   * @param {Parameters<Result["show"]>[0]} ended as the API gives it
   */
  showFinished(game, ended) {
    const result = new Result(game);
    result.show(ended);
    this.element.dataset.game = game.id;
    this.#showResult(result);
    return result;
  }

  /** @param {string} why no text is coming */
  showOver(why) {
    this.notify(why, true);
    this.#playing.classList.add("over");
  }

  /** @param {Result} result */
  #showResult(result) {
    this.element.append(result.element);
    // The focus goes first: Firefox loses the next composition's start if a field is hidden in the middle of one.
    result.element.focus({ preventScroll: true });
    this.#playing.hidden = true;
  }

  /**
   * @param {string} text
   * @param {boolean} [isProblem]
   */
  notify(text, isProblem = false) {
    this.#playing.classList.remove("over");
    this.#notice.textContent = text;
    this.#notice.classList.toggle("problem", isProblem);
  }
}
