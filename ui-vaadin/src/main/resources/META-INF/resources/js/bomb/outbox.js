/** The games that have ended on this page but not yet on the server. Closing the tab would lose their scores. */

import { el, say } from "../dom.js";
import { noteBegun, noteEnded } from "../typing/unfinished.js";

/** @import { LiveGame } from "./live-game.js" */

export const NOT_SENT =
  "Your score has not reached the server. Keep this tab open: it is sent as soon as there is a connection.";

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
    live.delivery.addEventListener("change", () => this.#review());
    this.#review();
  }

  #review() {
    let lost = "";
    for (const live of this.#games) {
      if (!live.delivery.pending) {
        lost ||= live.delivery.trouble && `Your last game was not recorded. ${live.delivery.trouble}`;
        this.#games.delete(live);
      }
      if (live.delivery.settled) {
        noteEnded(live.id);
      }
    }
    const stuck = [...this.#games].some((live) => !live.delivery.connected);
    say(this.element, stuck ? NOT_SENT : lost);
    if (this.#games.size > 0) {
      window.addEventListener("beforeunload", this.#warn);
    } else {
      window.removeEventListener("beforeunload", this.#warn);
    }
  }
}
