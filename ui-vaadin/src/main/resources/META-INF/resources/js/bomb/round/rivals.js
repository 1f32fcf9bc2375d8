/** A player's place in a bomb round, between the cities just ahead and just behind. */

import { Poll } from "../../boards/poll.js";
import { ordinal } from "../../contests/contest.js";
import { el, say } from "../../dom.js";
import { coloured } from "../../show/colours.js";
import { stillStanding } from "./cities.js";

/** @import { Cities, City } from "./cities.js" */

const LEAST_PAUSE_MILLIS = 1000;

/** Keeps a whole room at about a hundred requests a second. */
const PAUSE_MILLIS_A_CITY = 10;

export class Rivals {
  #place = el("strong", { class: "bomb-place" });
  #standing = el("span", { class: "muted" });
  #near = el("ol", { class: "bomb-near", "aria-label": "Nearest rivals" });
  element = el("div", { class: "bomb-rivals" }, el("p", {}, this.#place, this.#standing), this.#near);
  #poll;
  #total = 0;

  /**
   * @param {string} path the contest's, in the API
   * @param {(own: City | undefined, live: boolean) => void} onNews `live` is false once the round is over
   * @param {AbortSignal} until
   */
  constructor(path, onNews, until) {
    this.#poll = new Poll(
      () => `${path}/cities/near`,
      ({ ok, body }) => {
        if (ok) {
          this.#show(body);
          onNews(body.cities[body.place - body.first], body.clock !== undefined);
        }
      },
      () => Math.max(LEAST_PAUSE_MILLIS, this.#total * PAUSE_MILLIS_A_CITY),
      until,
    );
  }

  /** Asks now, and goes on asking until the round is over. */
  follow() {
    this.#poll.now();
  }

  /** @param {Cities} round */
  #show(round) {
    const { place, first, cities, total, clock } = round;
    this.#total = total;
    this.element.hidden = clock === undefined;
    if (clock === undefined) {
      this.#poll.stop();
    }
    say(this.#place, place ? ordinal(place) : "");
    say(this.#standing, stillStanding(round));
    this.#near.replaceChildren(
      ...cities.map(({ name, score, standing }, index) => {
        const own = first + index === place;
        const look = { class: `${own ? "own" : ""} ${standing ? "" : "fallen"}` };
        return coloured(el("li", look, el("span", {}, own ? "You" : name), el("b", {}, String(score))), name);
      }),
    );
  }
}
