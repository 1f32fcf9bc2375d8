/** A player's place in a contest: joining, waiting, and the game itself. */

import "../typing/given-game.js";
import { post } from "../api.js";
import { button, el, say } from "../dom.js";
import { isTouchScreen } from "../typing/keyboard-prompt.js";
import { beganInThisTab } from "../typing/live-game.js";
import { counted, isOver } from "./contest.js";
import { Rivals } from "./rivals.js";

/** @import { Revisit } from "../revisit.js" */
/** @import { Contest } from "./contest.js" */

export class Seat {
  #path;
  #changed;
  #revisit;
  #rivals;
  #newGame;
  #game = el("div", { class: "contest-game", hidden: "" });
  #advice = el("p", { class: "seat-advice", role: "status" });
  #problem = el("p", { class: "problem", role: "alert" });
  #join = button("Join", () => this.#ask(`${this.#path}/join`), { class: "button primary" });
  #begin = button("", () => this.#beginAttempt(), { class: "button primary" });
  #giveUp = button("Give up this attempt", () => this.#abandon(), { class: "button give-up", hidden: "" });
  #card = el("div", { class: "card seat", hidden: "" }, this.#advice, this.#join, this.#begin);
  element = el("div", { class: "contest-seat" }, this.#card, this.#problem, this.#game, this.#giveUp);
  /** @type {HTMLElement | undefined} */
  #waiting;
  #shown = "";
  #asking = false;
  #underReview = false;
  /** Whether a game has the player's attention. */
  playing = false;

  /**
   * @param {string} path the contest's, in the API
   * @param {() => void} changed
   * @param {Revisit} revisit keeps the id of the game that is shown
   * @param {AbortSignal} until
   * @param {() => HTMLElement} [newGame] makes another game than typing, which shows its own rivals: an element that
   *   plays the game in its `data-game`, and fires `game-ended`
   */
  constructor(path, changed, revisit, until, newGame) {
    this.#newGame = newGame ?? (() => document.createElement("typing-game"));
    this.#rivals = newGame ? undefined : new Rivals(path, until);
    this.#game.before(this.#rivals?.element ?? "");
    this.#revisit = revisit;
    this.#path = path;
    this.#changed = changed;
    this.#game.addEventListener("game-ended", () => {
      this.playing = false;
      changed();
    });
  }

  /** @param {Contest} contest */
  show(contest) {
    const { you, live } = contest;
    const untouched = !live && isOver(contest) && you?.game && !beganInThisTab(you.game);
    if (untouched) {
      this.playing = false;
      this.#putGameAway();
    } else if (you?.game) {
      this.#play(you.game);
    } else if (live && you?.next) {
      this.#beginAttempt();
    } else {
      this.playing = false;
      if (contest.friends && contest.phase === "lobby" && !contest.yourLast) {
        this.#forgetLastRace();
      }
      this.#recallResult(contest);
      this.#wait(live && contest.phase === "lobby" && Boolean(you?.attemptsLeft) && isTouchScreen());
    }
    this.#rivals?.show(live && this.playing, contest.players);
    this.#giveUp.hidden = live || !this.playing;
    const ruling = whyItDoesNotCount(contest);
    const done = isOver(contest) && !(contest.friends && !contest.shut && !contest.hosting);
    this.#card.hidden = this.playing || (done && !ruling) || (!you && contest.shut);
    this.#join.hidden = Boolean(you || contest.tournament);
    this.#begin.hidden = live || !you?.next;
    say(this.#begin, `Begin attempt ${you?.next}`);
    say(this.#advice, [ruling, !done && advice(contest)].filter(Boolean).join(" "));
  }

  async #beginAttempt() {
    await this.#ask(`${this.#path}/attempts`, ({ game }) => this.#play(game));
  }

  #abandon() {
    if (confirm("Give up this attempt? It stays used.")) {
      this.#ask(`/api/games/${this.#shown}/abandon`, () => this.#putGameAway());
    }
  }

  /**
   * After Back, and again when its review is decided.
   * @param {Contest} contest
   */
  #recallResult({ yourLast }) {
    const wasUnderReview = this.#underReview;
    this.#underReview = yourLast?.outcome === "pending";
    const id = (!this.#shown || (wasUnderReview && !this.#underReview)) && this.#revisit.get();
    if (id) {
      this.#shown = id;
      this.#game.hidden = false;
      this.#mount().dataset.game = id;
    }
  }

  #forgetLastRace() {
    if (this.#shown) {
      this.#shown = "";
      this.#putGameAway();
    }
    this.#revisit.set(undefined);
  }

  #putGameAway() {
    this.#revisit.set(undefined);
    this.#game.replaceChildren();
    this.#game.hidden = true;
  }

  /** @param {string} id */
  #play(id) {
    if (id !== this.#shown) {
      this.#shown = id;
      this.#revisit.set(id);
      this.playing = true;
      this.#game.hidden = false;
      (this.#waiting ?? this.#mount()).dataset.game = id;
      this.#waiting = undefined;
      scrollTo(0, 0);
    }
  }

  /**
   * A phone gets its first race's field in the lobby, so that there is time to open the keyboard.
   * @param {boolean} wanted
   */
  #wait(wanted) {
    if (!this.#shown) {
      this.#waiting ??= wanted ? this.#mount() : undefined;
      this.#game.hidden = !wanted;
    }
  }

  #mount() {
    const game = this.#newGame();
    this.#game.replaceChildren(game);
    return game;
  }

  /**
   * A failure waits for the next poll, which in a race asks again.
   * @param {string} path
   * @param {(body: any) => void} [done]
   */
  async #ask(path, done) {
    if (this.#asking) {
      return;
    }
    this.#asking = true;
    const reply = await post(path);
    this.#asking = false;
    say(this.#problem, reply.ok ? "" : reply.body.detail);
    if (reply.ok) {
      done?.(reply.body);
      this.#changed();
    }
  }
}

/**
 * For a game that shows a result, and yet has no place.
 * @param {Contest} contest
 */
function whyItDoesNotCount({ yourLast, friends, cancelled }) {
  if (cancelled) {
    return "";
  }
  if (yourLast?.outcome !== "late") {
    const playedOn = yourLast?.outcome === "abandoned" && yourLast.finished;
    return playedOn ? "The round had ended before you finished, so your game does not count here." : "";
  }
  const late = "Your last keys reached the server after the round had ended.";
  if (friends) {
    return `${late} Your game is stored, but has no place in this race.`;
  }
  return yourLast.leftOutBecause
    ? `${late} A teacher or an organiser has left your result out: “${yourLast.leftOutBecause}”`
    : `${late} Your game is stored, and counts here only if a teacher or an organiser lets it.`;
}

/** @param {Contest} contest */
function advice({ you, live, phase, tournament, friends }) {
  if (friends && !you) {
    return `Join ${friends.host ?? "your friend"}'s race.`;
  }
  if (friends && phase === "finished") {
    return "Stay on this page for a rematch.";
  }
  if (!you) {
    return tournament ? "You are watching this stage." : "Join, and your name appears on the projector.";
  }
  if (you.attemptsLeft === 0) {
    return phase === "racing" ? "Waiting for the others to finish." : "You have no attempt left.";
  }
  if (live) {
    return "You are in. Stay on this page: the countdown starts by itself.";
  }
  const left = `You have ${counted(you.attemptsLeft, "attempt")} left.`;
  return phase === "scheduled" ? `You are in. ${left}` : `${left} One is used as soon as it begins.`;
}
