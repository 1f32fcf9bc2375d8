/** The games that have ended on this page but not yet on the server. The server waits only so long for them. */

import { el, say } from "../dom.js";
import { noteBegun, noteEnded } from "../typing/unfinished.js";
import { dropKeptKeys, keepKeys } from "./kept-keys.js";

/** @import { LiveGame } from "./live-game.js" */

export class Outbox {
  /** Goes on saying so after GAME OVER has been answered. */
  element = el("p", { class: "bomb-warning bomb-outbox", role: "status" });
  /** @type {Set<LiveGame>} */
  #games = new Set();
  /** @param {BeforeUnloadEvent} event */
  #warn = (event) => event.preventDefault();

  /** @param {LiveGame} live one that is over */
  add(live) {
    this.#games.add(live);
    // A later page in this tab sends what this one could not.
    noteBegun(live.id);
    keepKeys(live.id);
    live.delivery.addEventListener("change", () => this.#review());
    this.#review();
  }

  #review() {
    let lost = "";
    for (const live of this.#games) {
      if (!live.delivery.pending) {
        lost ||= live.delivery.warning;
        this.#games.delete(live);
      }
      if (live.delivery.settled) {
        noteEnded(live.id);
        dropKeptKeys(live.id);
      }
    }
    const stuck = [...this.#games].map((live) => live.delivery.warning).find(Boolean);
    say(this.element, stuck ?? lost);
    if (this.#games.size > 0) {
      window.addEventListener("beforeunload", this.#warn);
    } else {
      window.removeEventListener("beforeunload", this.#warn);
    }
  }
}
