/** `<contest-page>`: all that a player, an organiser or a spectator sees of a contest. */

import { Poll } from "../boards/poll.js";
import { defineElement, el, say } from "../dom.js";
import { Revisit } from "../revisit.js";
import { counted, isOver, status, waitingFor } from "./contest.js";
import { Controls } from "./controls.js";
import { gameOf } from "./games.js";
import { Standings } from "./standings.js";

/** @import { Contest } from "./contest.js" */

/** Well inside the countdown, and it spreads a room's requests for their games over its first second. */
const WAITING_MILLIS = 1000;
const PLAYING_MILLIS = 8000;
const ONLY_THIS_MACHINE = /^https?:\/\/(localhost|127\.|\[::1\])/;

class ContestPage {
  #status = el("strong", { class: "contest-status", role: "status" });
  #terms = el("span", { class: "muted" });
  #projector;
  #offline = el("p", { class: "problem", role: "alert" });
  #invitation = el("p");
  #poll;
  #seat;
  #controls;
  #standings;
  #host;

  /**
   * @param {HTMLElement} host
   * @param {AbortSignal} until
   */
  constructor(host, until) {
    const { code, game, player, person, organiser } = host.dataset;
    const path = `/api/contests/${code}`;
    const changed = () => this.#poll.now();
    const controls = organiser === undefined ? undefined : new Controls(path, changed);
    this.#host = host;
    this.#controls = controls;
    const { seat } = gameOf({ game: /** @type {Contest["game"]} */ (game) });
    this.#seat =
      player === undefined ? undefined : seat({ path, changed, until, revisit: new Revisit(person, "game") });
    this.#standings = new Standings(path, controls, new Revisit(person, "standings"));
    this.#projector = el("a", { href: `/contests/${code}/projector`, "router-ignore": "" });
    this.#poll = new Poll(
      () => path,
      (reply) => (reply.ok ? this.#show(reply.body) : say(this.#offline, reply.body.detail)),
      () => (this.#seat?.playing ? PLAYING_MILLIS : WAITING_MILLIS),
    );
    host.replaceChildren(
      el("div", { class: "row contest-summary" }, this.#status, this.#terms, this.#projector),
      this.#offline,
      controls ? el("div", { class: "card contest-desk" }, this.#invitation, controls.element) : "",
      controls?.lateResults.element ?? "",
      this.#seat?.element ?? "",
      this.#standings.element,
    );
  }

  /** @param {AbortSignal} until */
  follow(until) {
    until.addEventListener("abort", () => this.#poll.stop());
    this.#poll.now();
  }

  /** @param {Contest} contest */
  #show(contest) {
    say(this.#offline, "");
    say(this.#status, waitingFor(contest) || status(contest));
    say(this.#terms, `${gameOf(contest).terms(contest)} · ${counted(contest.players, "player")}`);
    say(this.#projector, isOver(contest) ? "Podium and replay" : "Projector");
    say(this.#invitation, invitation(contest));
    this.#controls?.show(contest);
    this.#seat?.show(contest);
    this.#standings.show(contest, this.#seat?.playing === true);
    this.#host.toggleAttribute("data-playing", this.#seat?.playing === true);
  }
}

/** @param {Contest} contest */
function invitation({ code, url, shut }) {
  if (shut) {
    return "This contest is closed.";
  }
  const warning = " Only this machine can reach that address: start the server with --host 0.0.0.0.";
  return `Players join with the code ${code}, or at ${url}${ONLY_THIS_MACHINE.test(url) ? `.${warning}` : ""}`;
}

defineElement("contest-page", (host, until) => new ContestPage(host, until).follow(until));
