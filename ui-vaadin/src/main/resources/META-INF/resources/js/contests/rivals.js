/**
 * A racer's place and the lanes nearest to theirs, above the text. No key runs any of this: it is drawn when a reply
 * comes, in a box of a fixed size, and without an animation, which would keep the browser busy between replies.
 */

import { Poll } from "../boards/poll.js";
import { el, say } from "../dom.js";
import { ordinal } from "./contest.js";
import { Lanes } from "./lanes.js";
import { narrowed, playersAhead } from "./track.js";

/** @import { Race } from "./track.js" */

/** As often as keys are sent. */
const LEAST_PAUSE_MILLIS = 500;
/** However large the room, it asks about 100 times a second. */
const PAUSE_MILLIS_A_RACER = 10;
/** The same as in rivals.css, where the box is three lanes high. */
const SMALL_SCREEN = matchMedia("(max-width: 600px), (max-height: 600px)");

export class Rivals {
  #place = el("strong", { class: "rivals-place" });
  #of = el("span", { class: "muted" });
  #lanes = new Lanes();
  element = el(
    "section",
    { class: "rivals", "aria-label": "Your place", hidden: "" },
    el("p", {}, this.#place, this.#of),
    this.#lanes.element,
  );
  #poll;
  #racers = 0;

  /**
   * @param {string} path the contest's, in the API
   * @param {AbortSignal} until
   */
  constructor(path, until) {
    this.#poll = new Poll(
      () => `${path}/rivals`,
      (reply) => reply.ok && this.#draw(reply.body),
      () => Math.max(LEAST_PAUSE_MILLIS, this.#racers * PAUSE_MILLIS_A_RACER),
      until,
    );
  }

  /**
   * @param {boolean} racing
   * @param {number} players
   */
  show(racing, players) {
    this.#racers = players;
    if (racing && this.element.hidden) {
      this.#draw({ round: 0, lanes: [], racers: 0, clock: 0 });
      this.#poll.now();
    } else if (!racing) {
      this.#poll.stop();
    }
    this.element.hidden = !racing;
  }

  /** @param {Race & {racers: number, clock: number}} race */
  #draw(race) {
    const { own, lead, racers, clock } = race;
    const placed = own !== undefined && lead;
    say(this.#place, placed ? ordinal(playersAhead(race, own) + 1) : "–");
    say(this.#of, racers > 0 ? `of ${racers}` : "");
    this.#lanes.show(SMALL_SCREEN.matches ? narrowed(race, 3) : race, clock);
  }
}
