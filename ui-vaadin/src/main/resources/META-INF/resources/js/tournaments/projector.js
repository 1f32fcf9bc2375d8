/** `<tournament-projector>`: a whole tournament for the wall of a room. Each stage brings its own projector. */

import "../contests/projector.js";
import { defineGameElement } from "../contests/games.js";
import { el, say } from "../dom.js";
import { NextButton } from "../show/next-button.js";
import { Stage } from "../show/stage.js";
import { inTab } from "../storage.js";
import { Feed } from "./feed.js";
import { Scenes } from "./scenes.js";
import { A_SCREENFUL, nextMove } from "./steps.js";
import { status } from "./tournament.js";

/** @import { Embedded } from "../contests/controls.js" */
/** @import { Table, Tournament } from "./tournament.js" */

const POLL_MILLIS = 500;
/** Without a login there is no button, so a podium stands for this long. */
const PODIUM_MILLIS = 8000;
/** Holds the code of the contest whose podium this tab has moved on from, so that a reload does not go back to it. */
const PASSED = "podium-passed";

class TournamentProjector {
  #own = el("div");
  #stage;
  #scenes = new Scenes();
  #next;
  #organiser;
  #problem = el("span", { class: "problem", role: "alert" });
  #door = el("span", { class: "muted projector-terms" });
  #standings;
  #certificates;
  /** @type {Embedded | undefined} */
  #embedded;
  /** @type {string | undefined} */
  #passed = inTab.get(PASSED);
  /** @type {number | undefined} When the latest stage's podium had all its places. */
  #podiumAt;
  /** @type {Tournament | undefined} */
  #tournament;
  /** @type {Feed} */
  feed;

  /**
   * @param {HTMLElement} host
   * @param {AbortSignal} until
   */
  constructor(host, until) {
    const { code = "", organiser } = host.dataset;
    const link = (/** @type {string} */ path, /** @type {string} */ label) =>
      el("a", { class: "button", href: `/tournaments/${code}${path}`, "router-ignore": "" }, label);
    this.#organiser = organiser !== undefined;
    this.#standings = link("", "Standings");
    this.#next = new NextButton(until);
    // No key leads there, since they hold full names.
    this.#certificates = link("/certificates", "Certificates");
    this.#certificates.hidden = true;
    this.#stage = new Stage(this.#own, until, {
      notes: [this.#door, this.#problem],
      tools: [this.#standings, this.#certificates, this.#next.element],
    });
    const follower = {
      show: this.#show.bind(this),
      fail: (/** @type {string} */ problem) => say(this.#stage.status, problem),
      query: () => ({ public: "true", limit: String(A_SCREENFUL) }),
      pause: () => POLL_MILLIS,
    };
    this.feed = new Feed(code, follower, until);
    host.replaceChildren(this.#own);
  }

  /**
   * @param {Tournament} tournament
   * @param {Table} table as everyone may see it
   */
  #show(tournament, table) {
    const { phase, stage, stages, code, name, hidden } = tournament;
    const { contest, game } = stages[stage - 1] ?? {};
    const revealing = phase === "finished" && (table.hidden ? table.total > 0 : this.#tournament?.hidden);
    const podiumHasStood = !this.#organiser && performance.now() - (this.#podiumAt ?? Infinity) > PODIUM_MILLIS;
    this.#tournament = tournament;
    if (phase === "playing") {
      this.#podiumAt = undefined;
      this.#pass(undefined);
    } else if (revealing || (podiumHasStood && this.#embedded?.dataset.code === contest)) {
      this.#pass(contest);
    }
    if (contest && contest !== this.#passed) {
      this.#embed(contest, game);
      return;
    }
    this.#embedded?.remove();
    this.#embedded = undefined;
    this.#own.hidden = false;
    say(this.#stage.title, name);
    say(this.#stage.status, status(tournament));
    say(this.#door, phase === "between" ? `Join with the code ${code}` : "");
    this.#stage.set(...this.#scenes.of(tournament, table));
    // An organiser's standings would give a hidden table away.
    this.#standings.hidden = hidden;
    this.#certificates.hidden = !this.#organiser || phase !== "finished" || hidden;
    const move = this.#organiser ? nextMove(tournament, table.unrevealed) : undefined;
    this.#next.offer(
      move && {
        label: move.label,
        press: async () => say(this.#problem, await this.feed.ask(move.action, move.body)),
      },
    );
  }

  /**
   * @param {string} code
   * @param {string} game
   */
  #embed(code, game) {
    if (this.#embedded?.dataset.code !== code) {
      /** @type {Embedded} */
      const projector = document.createElement("contest-projector");
      Object.assign(projector.dataset, { code, game });
      projector.toggleAttribute("data-organiser", this.#organiser);
      projector.afterPodium = () => this.#afterPodium(code);
      this.#embedded?.remove();
      this.#embedded = projector;
      this.#podiumAt = undefined;
      say(this.#problem, "");
      this.#own.hidden = true;
      this.#own.after(projector);
    }
  }

  /** @param {string} contest */
  #afterPodium(contest) {
    if (!this.#tournament || this.#tournament.phase === "playing") {
      return undefined;
    }
    const { phase, hidden } = this.#tournament;
    this.#podiumAt ??= performance.now();
    return {
      label: phase === "finished" && !hidden ? "Show the champion" : "Overall table",
      press: () => {
        this.#pass(contest);
        return this.feed.now();
      },
    };
  }

  /** @param {string | undefined} contest */
  #pass(contest) {
    if (contest !== this.#passed) {
      this.#passed = contest;
      inTab.set(PASSED, contest);
    }
  }
}

defineGameElement("tournament-projector", (host, until) => new TournamentProjector(host, until).feed.now());
