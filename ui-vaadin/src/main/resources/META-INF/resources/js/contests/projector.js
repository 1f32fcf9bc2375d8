/**
 * `<contest-projector>`: a contest for the wall of a room.
 *
 * A page that embeds it says what follows the podium by giving the element a property, at any time:
 * `element.afterPodium = () => ({ label: "Next stage", press: () => post(…) })`. It is asked twice a second once every
 * place has been revealed, and its `Step` (or none, for undefined) becomes the next button of whoever hosts.
 */

import { Poll } from "../boards/poll.js";
import { button, el, say } from "../dom.js";
import { Countdown } from "../show/countdown.js";
import { message, Stage } from "../show/stage.js";
import { isInRound, sinceRematch, status } from "./contest.js";
import { Controls } from "./controls.js";
import { defineGameElement, gameOf } from "./games.js";
import { Scenes } from "./scenes.js";

/** @import { Step } from "../show/next-button.js" */
/** @import { Contest } from "./contest.js" */
/** @import { Embedded } from "./controls.js" */
/** @import { Scene } from "./games.js" */
/** @import { Screen } from "./scenes.js" */

const LEADERS = 8;
const RACING_MILLIS = 100;
const RESTING_MILLIS = 500;

class Projector {
  #host;
  #context;
  #game;
  #stage;
  #scenes;
  #controls;
  #countdown = new Countdown();
  #waiting = el("p", { class: "projector-waiting" });
  #terms = el("span", { class: "muted projector-terms" });
  #replays = el("span", { class: "row" });
  /** @type {Scene | undefined} Made at the first reply, which says who hosts. */
  #play;
  /** @type {HTMLElement | undefined} Stands in place of the podium. */
  #replay;
  /** @type {Poll} */
  #poll;
  #inRound = false;

  /**
   * @param {Embedded} host
   * @param {AbortSignal} until
   */
  constructor(host, until) {
    const { code, game, organiser } = host.dataset;
    const path = `/api/contests/${code}`;
    this.#host = host;
    this.#context = { path, changed: () => this.#poll.now(), until };
    this.#game = gameOf({ game: /** @type {Contest["game"]} */ (game) });
    this.#scenes = new Scenes(this.#game);
    this.#controls = new Controls(this.#context, organiser !== undefined);
    this.#poll = new Poll(
      () => `${path}/screen?limit=${LEADERS}`,
      (reply) => (reply.ok ? this.#show(reply.body) : say(this.#stage.status, reply.body.detail)),
      () => (this.#inRound ? RACING_MILLIS : RESTING_MILLIS),
      until,
    );
    const standings = el("a", { class: "button", href: `/contests/${code}`, "router-ignore": "" }, "Standings");
    this.#stage = new Stage(host, until, {
      notes: [this.#waiting, this.#controls.lateResults.element, this.#terms],
      tools: [this.#replays, standings, this.#controls.element],
    });
  }

  follow() {
    this.#poll.now();
  }

  /** @param {Screen} screen */
  #show(screen) {
    this.#play ??= this.#game.scene({ ...this.#context, host: screen.hosting });
    const play = this.#play;
    const racing = screen.phase === "racing";
    this.#inRound = isInRound(screen);
    this.#host.dataset.phase = screen.phase;
    this.#countdown.show(-(screen.clock ?? 0));
    if (this.#inRound) {
      this.#stage.set(racing ? play.element : this.#countdown.element);
      play.show(screen);
    } else {
      const poster = screen.phase === "lobby" && play.poster ? [play.poster] : [];
      const scene = [...this.#scenes.of(screen), ...poster];
      this.#stage.set(...(this.#replay ? [this.#replay] : scene));
    }
    this.#offerReplays(screen);
    say(this.#stage.title, screen.name);
    say(this.#stage.status, racing ? play.status(screen) : this.#replay ? "Replay" : status(screen, this.#game.noun));
    say(this.#terms, this.#game.terms(screen));
    say(this.#waiting, this.#game.waitingFor?.(screen) ?? "");
    this.#controls.show(screen, racing ? this.#controls.stepOf(play.next?.()) : this.#afterTheEnd(screen));
  }

  /**
   * @param {Screen} screen
   * @returns {Step | undefined}
   */
  #afterTheEnd({ phase }) {
    return phase === "finished" && !this.#scenes.podium?.revealing ? this.#host.afterPodium?.() : undefined;
  }

  /** @param {Screen} screen */
  #offerReplays(screen) {
    const { phase, live } = screen;
    const { before, round, rounds } = sinceRematch(screen);
    const { replay, noun } = this.#game;
    const offered = phase === "finished" && replay && !this.#scenes.podium?.revealing;
    const count = offered ? (live ? round : rounds) : 0;
    if (count === 0) {
      this.#replay = undefined;
      this.#replays.replaceChildren();
    } else if (!this.#replays.firstChild) {
      const replays = Array.from({ length: count }, (_, index) => {
        const label = count > 1 ? `Replay ${live ? "round" : "attempt"} ${index + 1}` : `Replay the ${noun}`;
        return button(label, () => this.#showReplay(before + index + 1), { class: "button" });
      });
      this.#replays.append(
        button("Podium", () => this.#showPodium(), { class: "button" }),
        ...replays,
      );
    }
  }

  #showPodium() {
    this.#replay = undefined;
    this.#poll.now();
  }

  /** @param {number} round */
  async #showReplay(round) {
    const replay = (await this.#game.replay?.(this.#context.path, round)) ?? "";
    this.#replay = typeof replay === "string" ? message(replay) : replay.element;
    this.#stage.set(this.#replay);
    if (typeof replay !== "string") {
      replay.play();
    }
  }
}

defineGameElement("contest-projector", (host, until) => new Projector(host, until).follow());
