/** `<contest-projector>`: a contest for the wall of a room. */

import { Poll } from "../boards/poll.js";
import { button, defineElement, el, say } from "../dom.js";
import { isInRound, status, waitingFor } from "./contest.js";
import { Controls } from "./controls.js";
import { gameOf } from "./games.js";
import { crowd, invitation, leading, message, podium } from "./scenes.js";

/** @import { Contest, Standing } from "./contest.js" */
/** @import { Race } from "./track.js" */

/** @typedef {Contest & {race?: Race, joined: string[], leaders: Standing[]}} Screen */

const LEADERS = 8;
const RACING_MILLIS = 100;
const RESTING_MILLIS = 500;

class Projector {
  #path;
  #name = el("h1");
  #status = el("p", { class: "projector-status" });
  #waiting = el("p", { class: "projector-waiting" });
  #stage = el("div", { class: "projector-stage" });
  #terms = el("span", { class: "muted" });
  #replays = el("span", { class: "row" });
  #game;
  #play;
  #countdown = el("p", { class: "projector-countdown" });
  /** @type {HTMLElement | undefined} Made once, so that the QR code does not blink when someone joins. */
  #invitation;
  #controls;
  /** @type {Poll} */
  #poll;
  /** @type {string | undefined} */
  #caption;
  #inRound = false;
  /** What the stage was last drawn from. */
  #drawn = "";

  /**
   * @param {HTMLElement} host
   * @param {AbortSignal} until
   */
  constructor(host, until) {
    const { code, game, organiser } = host.dataset;
    this.#path = `/api/contests/${code}`;
    this.#game = gameOf({ game: /** @type {Contest["game"]} */ (game) });
    const changed = () => this.#poll.now();
    this.#play = this.#game.scene({ path: this.#path, changed, until, host: organiser !== undefined });
    this.#controls = organiser === undefined ? undefined : new Controls(this.#path, changed);
    this.#poll = new Poll(
      () => `${this.#path}/screen?limit=${LEADERS}`,
      (reply) => (reply.ok ? this.#show(reply.body) : say(this.#status, reply.body.detail)),
      () => (this.#inRound ? RACING_MILLIS : RESTING_MILLIS),
    );
    const standings = el("a", { class: "button", href: `/contests/${code}`, "router-ignore": "" }, "Standings");
    host.replaceChildren(
      el("div", { class: "projector-head" }, this.#name, this.#status),
      this.#stage,
      el(
        "div",
        { class: "row projector-foot" },
        this.#waiting,
        this.#controls?.lateResults.element ?? "",
        this.#terms,
        this.#replays,
        this.#controls?.element ?? "",
        standings,
      ),
    );
  }

  /** @param {AbortSignal} until */
  follow(until) {
    until.addEventListener("abort", () => this.#poll.stop());
    this.#poll.now();
  }

  /** @param {Screen} screen */
  #show(screen) {
    const { clock = 0 } = screen;
    this.#inRound = isInRound(screen);
    say(this.#name, screen.name);
    say(this.#terms, this.#game.terms(screen));
    say(this.#waiting, waitingFor(screen));
    this.#controls?.show(screen);
    const state = this.#inRound ? screen.phase : JSON.stringify([screen.phase, screen.joined, screen.leaders]);
    if (state !== this.#drawn) {
      this.#drawn = state;
      this.#setStage(this.#scene(screen));
      this.#replays.replaceChildren(...(screen.phase === "finished" ? this.#replayButtons(screen) : []));
    }
    if (this.#inRound) {
      say(this.#countdown, String(Math.ceil(-clock / 1000)));
      this.#play.show(screen);
    }
    say(this.#status, screen.phase === "racing" ? this.#play.status(screen) : (this.#caption ?? status(screen)));
  }

  /** @param {Screen} screen */
  #scene(screen) {
    switch (screen.phase) {
      case "countdown":
        return [this.#countdown];
      case "racing":
        return [this.#play.element];
      case "review":
        return [message("The organisers are checking the results.")];
      case "finished":
        return [podium(screen.leaders)];
      default:
        this.#invitation ??= invitation(screen);
        return [
          this.#invitation,
          screen.leaders.length > 0 ? leading(screen.leaders) : crowd(screen.joined, screen.players),
        ];
    }
  }

  /**
   * @param {HTMLElement[]} parts
   * @param {string} [caption] stands in place of the contest's status
   */
  #setStage(parts, caption) {
    this.#caption = caption;
    this.#stage.replaceChildren(...parts);
  }

  /** @param {Screen} screen */
  #replayButtons({ live, round, rounds, leaders }) {
    const count = live ? round : rounds;
    const back = button("Podium", () => this.#setStage([podium(leaders)]), { class: "button" });
    const replays = Array.from({ length: count }, (_, index) => {
      const label = count > 1 ? `Replay ${live ? "round" : "attempt"} ${index + 1}` : "Replay the race";
      return button(label, () => this.#replay(index + 1), { class: "button" });
    });
    return [back, ...replays];
  }

  /** @param {number} round */
  async #replay(round) {
    const replay = (await this.#game.replay?.(this.#path, round)) ?? "";
    if (typeof replay === "string") {
      this.#setStage([message(replay)]);
    } else {
      this.#setStage([replay.element], "Replay");
      replay.play();
    }
  }
}

defineElement("contest-projector", (host, until) => new Projector(host, until).follow(until));
