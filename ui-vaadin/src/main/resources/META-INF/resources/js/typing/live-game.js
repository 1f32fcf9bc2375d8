/** One game being typed: it joins the surface, the rules, the clock and the queue of keys. */

import { stopwatch } from "../dom.js";
import { KeyQueue } from "../keys/queue.js";
import { inTab } from "../storage.js";
import { whyAbandoned } from "./abandoned.js";
import { isLong } from "./choice.js";
import { Ghost } from "./ghost.js";
import { Round } from "./round.js";

/** @import { Key } from "../keys/backlog.js" */
/** @import { GameRecord } from "./rerun.js" */
/** @import { Figures } from "./round.js" */
/** @import { Surface } from "./surface.js" */

const RACE_SEND_MILLIS = 500;

/**
 * A game as the server describes it, when it is new or to a page that was reloaded.
 * @typedef {object} Game
 * @property {string} id
 * @property {string} mode
 * @property {string} text
 * @property {number} [seconds]
 * @property {number} [rules] their version
 * @property {string} [source] where a quote is from
 * @property {string | boolean} [drill] whether it is one; when it is new, its keys
 * @property {string} [notice] what the player should know about this text
 * @property {boolean} [practice] whether it is practice although its mode is not
 * @property {Key[]} [keys] those stored so far
 * @property {boolean} [fromSignal] whether a race's signal starts the clock, not the first key
 * @property {number} [clock] the game's time now; negative before the signal
 */

/**
 * @typedef {object} LiveOptions
 * @property {GameRecord} [ghost]
 * @property {() => void} [onStart]
 * @property {(round: Round) => void} [onMove] before the first key, and after each
 * @property {(figures: Figures) => void} onEnd at once, with the browser's own count
 * @property {(receipt: any) => void} onScored when the server has every key
 * @property {(detail: string) => void} onFailure the game cannot go on
 */

/** @param {string} game */
export function beganInThisTab(game) {
  return inTab.get(originName(game)) !== undefined;
}

/** @param {string} game */
function originName(game) {
  return `origin.${game}`;
}

/**
 * @param {number} limit
 * @param {number} played
 */
function timeLeft(limit, played) {
  const seconds = Math.ceil((limit - played) / 1000);
  return isLong(limit / 1000) ? stopwatch(seconds * 1000) : String(seconds);
}

export class LiveGame {
  #surface;
  #game;
  #options;
  #round;
  #queue;
  #ghost;
  /** @type {number | undefined} The game's time 0, on the axis of `performance.now()`. */
  #origin;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** The first thing typed, if that was the start of a composition. */
  #opener = "";
  #onSurface = true;
  #left = false;

  /**
   * @param {Surface} surface
   * @param {Game} game
   * @param {LiveOptions} options
   */
  constructor(surface, game, options) {
    this.#surface = surface;
    this.#game = game;
    this.#options = options;
    this.#round = new Round({ ...game, startsAt: game.fromSignal ? 0 : undefined });
    this.#queue = new KeyQueue(game.id, {
      stored: game.keys?.length,
      everyMillis: game.fromSignal ? RACE_SEND_MILLIS : undefined,
      clock: () => this.#promisedClock(),
      onReceipt: (receipt) => this.#onReceipt(receipt),
      onConnection: (connected) => this.#left || surface.showConnection(connected),
      onRefusal: (detail) => this.#fail(detail),
    });
    const played = [...(game.keys ?? []), ...this.#queue.unsent];
    for (const [millis, key] of played) {
      this.#round.press(millis, key);
    }
    surface.take(this, this.#round);
    options.onMove?.(this.#round);
    this.#ghost = options.ghost && new Ghost(options.ghost, surface.lines);
    if (game.fromSignal || played.length > 0) {
      this.#startAt(performance.now() - this.#timeOnResuming(played));
    } else {
      this.#showTime(0);
    }
  }

  get started() {
    return this.#origin !== undefined;
  }

  get aim() {
    return this.#round.aim;
  }

  get isAstray() {
    return this.#round.isAstray;
  }

  /**
   * The clock starts with the first key of a composition, which is long before its first character.
   * @param {string} pending
   * @param {number} at on the axis of `performance.now()`
   */
  compose(pending, at) {
    this.#surface.advise(this.#round, pending);
    const [first] = pending.replace(/[\s\p{Cs}]/gu, "");
    if (!this.started && first) {
      this.#opener = first;
      this.#startAt(at);
      this.#surface.showTyping(true);
    }
  }

  /**
   * @param {string} key
   * @param {number} at on the axis of `performance.now()`
   */
  press(key, at) {
    if (this.#round.startedAt === undefined) {
      this.#open(key, at);
    } else if (this.#origin !== undefined && (at >= this.#origin || !this.#game.fromSignal)) {
      const millis = Math.max(Math.round(at - this.#origin), this.#queue.earliest);
      this.#round.reach(millis);
      if (!this.#round.ended) {
        this.#round.press(this.#queue.push(millis, key), key);
      }
    }
    this.#surface.show(this.#round);
    this.#options.onMove?.(this.#round);
    if (this.#round.ended) {
      this.#end();
    } else {
      this.#surface.showTyping(this.started);
    }
  }

  /**
   * Frees the surface, and reports nothing more.
   * @returns {Promise<void>} settles when the server has every key
   */
  async leave() {
    this.#left = true;
    this.#release();
    await this.#queue.flush();
    this.#queue.stop();
    inTab.remove(this.#originName);
  }

  /**
   * The first character that the game takes is at time 0, however long it took to compose. Nothing before it is a key.
   * @param {string} key
   * @param {number} at
   */
  #open(key, at) {
    if (this.#round.press(0, key) !== "ignored") {
      this.#queue.push(0, key);
      if (!this.started) {
        this.#startAt(at);
      }
    }
  }

  get #originName() {
    return originName(this.#game.id);
  }

  #elapsed() {
    return performance.now() - (this.#origin ?? 0);
  }

  /**
   * The clock runs on through a reload. This tab knows best when it began; any other has to ask the server.
   * @param {Key[]} played
   */
  #timeOnResuming(played) {
    const origin = inTab.get(this.#originName);
    const estimate = origin === undefined ? (this.#game.clock ?? 0) : Date.now() - origin;
    return played.length > 0 ? Math.max(estimate, this.#queue.earliest, played.at(-1)?.[0] ?? 0) : estimate;
  }

  /** @param {number} origin */
  #startAt(origin) {
    this.#origin = origin;
    inTab.set(this.#originName, Date.now() - this.#elapsed());
    this.#ghost?.run(() => this.#elapsed());
    this.#options.onStart?.();
    this.#tick();
  }

  /** The time is always read from the clock, so a late timer cannot stretch the game. */
  #tick() {
    const elapsed = this.#elapsed();
    if (this.#round.startedAt === undefined && elapsed > (this.#round.limit ?? Infinity)) {
      // Nothing was ever committed, and the server can end only a game that has a key.
      this.#open(this.#opener, 0);
    }
    this.#round.reach(elapsed);
    if (this.#round.ended) {
      this.#end();
    } else {
      this.#showTime(elapsed);
      this.#timer = setTimeout(() => this.#tick(), (Math.floor(elapsed / 1000) + 1) * 1000 - elapsed + 1);
    }
  }

  /** @param {number} elapsed */
  #showTime(elapsed) {
    const { limit } = this.#round;
    const played = Math.max(elapsed, 0);
    this.#surface.showCountdown(Math.ceil(-elapsed / 1000));
    this.#surface.showTime(limit ? timeLeft(limit, played) : stopwatch(played));
    this.#surface.showSpeed(this.#round.figures(played).wpm);
  }

  /** A game that was left makes no more promises, or the server would finish it for the player. */
  #promisedClock() {
    if (this.#round.ended) {
      return this.#round.endedAfter;
    }
    const isRunning = this.#round.startedAt !== undefined && !this.#left;
    return isRunning ? Math.min(this.#elapsed(), this.#round.limit ?? Infinity) : undefined;
  }

  #end() {
    if (this.#onSurface) {
      this.#release();
      this.#queue.flush();
      this.#options.onEnd(this.#round.figures());
    }
  }

  /** @param {any} receipt */
  #onReceipt(receipt) {
    if (receipt.status === "abandoned") {
      this.#fail(whyAbandoned(receipt.reason));
    } else if (receipt.status === "finished" && !this.#left) {
      this.#end();
      this.#options.onScored(receipt);
    }
  }

  /** @param {string} detail */
  #fail(detail) {
    if (!this.#left) {
      this.#release();
      this.#options.onFailure(detail);
    }
  }

  #release() {
    clearTimeout(this.#timer);
    this.#ghost?.stop();
    if (this.#onSurface) {
      this.#onSurface = false;
      this.#surface.release();
    }
  }
}
