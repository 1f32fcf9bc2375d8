/** `<tournament-page>`: a player's, an organiser's or a spectator's page, which follows from stage to stage. */

import "../contests/page.js";
import { counted } from "../contests/contest.js";
import { defineGameElement } from "../contests/games.js";
import { el, say } from "../dom.js";
import { Crowd } from "../show/lobby.js";
import { Desk } from "./desk.js";
import { Entry } from "./entry.js";
import { Feed } from "./feed.js";
import { programme } from "./programme.js";
import { StageSlot } from "./stage-slot.js";
import { Tables } from "./tables.js";
import { namesOf, status } from "./tournament.js";

/** @import { Table, Tournament } from "./tournament.js" */

const SMALL_ROOM = 100;
const SMALL_ROOM_MILLIS = 1000;
/** A stage may open and start at once, so this has to be well inside its countdown. */
const WAITING_MILLIS = 2000;
const IN_A_GAME_MILLIS = 4000;

class TournamentPage {
  #status = el("strong", { class: "contest-status", role: "status" });
  #count = el("span", { class: "muted" });
  #offline = el("p", { class: "problem", role: "alert" });
  #programme = el("section", { class: "card" });
  #crowd = new Crowd();
  #company = el("section", { class: "card", "aria-label": "Who has joined" }, this.#crowd.element);
  #about = el("div", { class: "columns", hidden: "" }, this.#programme, this.#company);
  #entry;
  #desk;
  /** @type {Tables} */
  #tables;
  /** @type {StageSlot} */
  #slot;
  /** The phase and the stage that the page is laid out for. */
  #laidOut = "";
  /** @type {Feed} */
  feed;

  /**
   * @param {HTMLElement} host
   * @param {AbortSignal} until
   */
  constructor(host, until) {
    const { code = "", player, person, organiser } = host.dataset;
    const follower = {
      show: this.#show.bind(this),
      fail: (/** @type {string} */ problem) => say(this.#offline, this.#slot.live ? "" : problem),
      query: () => this.#tables.pager.query,
      pause: this.#pause.bind(this),
      joins: organiser !== undefined,
    };
    this.feed = new Feed(code, follower, until);
    this.#entry = player === undefined ? undefined : new Entry(this.feed);
    this.#desk = organiser === undefined ? undefined : new Desk(code, this.feed, until);
    this.#tables = new Tables(this.#desk, () => this.feed.now());
    this.#slot = new StageSlot({ person, organiser }, () => this.feed.now());
    const projector = el("a", { href: `/tournaments/${code}/projector`, "router-ignore": "" }, "Projector");
    host.replaceChildren(
      el("div", { class: "row contest-summary" }, this.#status, this.#count, projector),
      this.#offline,
      this.#desk ? "" : (this.#entry?.element ?? ""),
      this.#slot.element,
    );
  }

  /** @param {Tournament | undefined} tournament */
  #pause(tournament) {
    if (this.#slot.playing) {
      return IN_A_GAME_MILLIS;
    }
    return this.#slot.live || (tournament?.players ?? 0) > SMALL_ROOM ? WAITING_MILLIS : SMALL_ROOM_MILLIS;
  }

  /**
   * @param {Tournament} tournament
   * @param {Table} table
   */
  async #show(tournament, table) {
    if (this.#slot.typing) {
      return;
    }
    say(this.#offline, "");
    say(this.#status, status(tournament));
    say(this.#count, counted(tournament.players, "player"));
    this.#entry?.show(tournament, table.yours);
    this.#desk?.show(tournament, table);
    this.#tables.show(tournament, table);
    this.#company.hidden = tournament.phase !== "lobby" || Boolean(this.#desk);
    this.#crowd.show(this.#company.hidden ? [] : namesOf(tournament), tournament.players);
    this.#layOut(tournament);
    await this.#slot.show(tournament);
  }

  /**
   * What matters now comes first. The stage's page itself never moves, since that would load it again.
   * @param {Tournament} tournament
   */
  #layOut(tournament) {
    const { phase, stage } = tournament;
    if (`${phase} ${stage}` !== this.#laidOut) {
      this.#laidOut = `${phase} ${stage}`;
      this.#programme.replaceChildren(el("h2", {}, "Programme"), programme(tournament, true));
      this.#about.hidden = false;
      const slot = this.#slot.element;
      const organisers = this.#desk ? [this.#desk.element, this.#entry?.element ?? ""] : [];
      slot[phase === "playing" ? "after" : "before"](...organisers, this.#tables.element, this.#about);
      scrollTo(0, 0);
    }
  }
}

defineGameElement("tournament-page", (host, until) => new TournamentPage(host, until).feed.now());
