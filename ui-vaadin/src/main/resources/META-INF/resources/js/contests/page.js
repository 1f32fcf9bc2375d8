/**
 * `<contest-page>`: all that a player, a host or a spectator sees of a contest. A page that embeds it may give it
 * `afterPodium`, as projector.js describes.
 */

import { Poll } from "../boards/poll.js";
import { el, say } from "../dom.js";
import { Revisit } from "../revisit.js";
import { counted, doorOf, isOver, status } from "./contest.js";
import { Controls } from "./controls.js";
import { EarlierRaces, GhostChoice, ShareLink } from "./friends.js";
import { defineGameElement, gameOf } from "./games.js";
import { howToJoin } from "./invitation.js";
import { Management } from "./manage.js";
import { OnwardLink } from "./onward-link.js";
import { OwnPlace } from "./own-place.js";
import { Standings } from "./standings.js";
import { Welcome } from "./welcome.js";

/** @import { Contest } from "./contest.js" */
/** @import { Embedded } from "./controls.js" */

/** Well inside the countdown, and it spreads a room's requests for their games over its first second. */
const WAITING_MILLIS = 1000;
const PLAYING_MILLIS = 8000;

class ContestPage {
  #status = el("strong", { class: "contest-status", role: "status" });
  #terms = el("span", { class: "muted" });
  #projector;
  #offline = el("p", { class: "problem", role: "alert" });
  #invitation = el("p");
  #cancelled = el("p", { class: "card seat-advice", hidden: "" }, "This contest was cancelled, and has no result.");
  #share = new ShareLink();
  #parts;
  #desk;
  /** @type {Poll} */
  #poll;
  #seat;
  #controls;
  #standings;
  #place;
  #host;

  /**
   * @param {Embedded} host
   * @param {AbortSignal} until
   */
  constructor(host, until) {
    const { code, game, player, person, organiser } = host.dataset;
    const path = `/api/contests/${code}`;
    const context = { path, changed: () => this.#poll.now(), until };
    const played = gameOf({ game: /** @type {Contest["game"]} */ (game) });
    const controls = new Controls(context, organiser !== undefined);
    const welcome = new Welcome(played);
    const place = new OwnPlace(played);
    const ghosts = new GhostChoice(controls);
    const earlier = new EarlierRaces(path);
    this.#parts = [new Management(controls), ghosts, earlier];
    const onward = new OnwardLink(organiser !== undefined);
    this.#host = host;
    this.#place = place;
    this.#controls = controls;
    this.#desk = el("div", { class: "card contest-desk", hidden: "" }, this.#invitation, controls.element);
    this.#seat =
      player === undefined
        ? played.watch?.(context)
        : played.seat?.({ ...context, revisit: new Revisit(person, `game of ${code}`) });
    this.#standings = new Standings(path, controls, new Revisit(person, `standings of ${code}`), (table, contest) => {
      welcome.show(table, contest.hosting);
      place.show(table, contest);
      onward.show(contest, Boolean(table.yours?.rank));
    });
    this.#projector = el("a", { href: `/contests/${code}/projector`, "router-ignore": "" });
    this.#poll = new Poll(
      () => path,
      (reply) => (reply.ok ? this.#show(reply.body) : say(this.#offline, reply.body.detail)),
      () => this.#seat?.pollMillis ?? (this.#seat?.playing ? PLAYING_MILLIS : WAITING_MILLIS),
      until,
    );
    host.replaceChildren(
      el("div", { class: "row contest-summary" }, this.#status, this.#terms, this.#projector, onward.element),
      this.#offline,
      place.element,
      this.#cancelled,
      this.#desk,
      this.#share.element,
      ghosts.element,
      controls.lateResults.element,
      this.#seat?.element ?? "",
      welcome.element,
      this.#standings.element,
      earlier.element,
    );
  }

  follow() {
    this.#poll.now();
  }

  /** @param {Contest} contest */
  #show(contest) {
    const { noun, terms, waitingFor } = gameOf(contest);
    say(this.#offline, "");
    say(this.#status, waitingFor?.(contest) || status(contest, noun));
    say(this.#terms, `${terms(contest)} · ${counted(contest.players, "player")}`);
    say(this.#projector, isOver(contest) ? "Podium and replay" : "Projector");
    say(this.#invitation, invitation(contest));
    this.#showName(contest);
    this.#cancelled.hidden = !contest.cancelled;
    this.#projector.hidden = contest.cancelled === true;
    this.#share.show(contest);
    for (const part of this.#parts) {
      part.show(contest);
    }
    this.#seat?.show(contest);
    const ended = contest.phase === "finished";
    this.#controls.show(contest, ended ? this.#host.afterPodium?.() : this.#controls.stepOf(this.#seat?.next?.()));
    this.#desk.hidden = !contest.hosting;
    if (this.#seat?.playing) {
      this.#place.followGame();
    }
    this.#standings.show(contest, this.#seat?.playing === true);
    this.#host.toggleAttribute("data-playing", this.#seat?.playing === true);
  }

  /**
   * The view around the page has the heading, unless that is a tournament's.
   * @param {Contest} contest
   */
  #showName({ name }) {
    const heading = this.#host.parentElement?.querySelector(":scope.contest-view > h1");
    if (heading && heading.textContent !== name) {
      say(heading, name);
      document.title = `${name} · Type-A-Thon`;
    }
  }
}

/** @param {Contest} contest */
function invitation(contest) {
  if (contest.shut) {
    return "This contest is closed.";
  }
  if (contest.friends) {
    return isOver(contest)
      ? "A rematch keeps everyone here, with a new text."
      : "You start the race, once your friends are here.";
  }
  return howToJoin(doorOf(contest));
}

defineGameElement("contest-page", (host, until) => new ContestPage(host, until).follow());
