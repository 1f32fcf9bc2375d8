/** What the projector shows outside a round: the invitation, who has joined, the leaders and the podium. */

import { el } from "../dom.js";
import { Crowd, invitation } from "../show/lobby.js";
import { Podium, ranking } from "../show/podium.js";
import { play, TUNES } from "../show/sound.js";
import { message } from "../show/stage.js";
import { doorOf } from "./contest.js";

/** @import { Contest, Standing } from "./contest.js" */
/** @import { ContestGame } from "./games.js" */

/** @typedef {Contest & {joined: string[], leaders: Standing[]}} Screen */

/** Each part is made anew only when it has changed, so that nothing blinks or is revealed twice. */
export class Scenes {
  #game;
  #crowd = new Crowd(() => play(TUNES.join));
  #checking = message("The results are being checked.");
  #empty = message("");
  /** @type {HTMLElement | undefined} */
  #invitation;
  #leading = el("div", { class: "panel" });
  /** @type {Podium | undefined} */
  podium;
  #drawn = "";

  /** @param {ContestGame} game */
  constructor(game) {
    this.#game = game;
  }

  /**
   * @param {Screen} screen
   * @returns {HTMLElement[]}
   */
  of(screen) {
    const { phase, leaders } = screen;
    this.#follow(screen);
    if (phase === "review") {
      return [this.#checking];
    }
    if (phase === "finished") {
      this.#empty.textContent = screen.cancelled ? "This contest was cancelled." : "No game counted.";
      return [this.podium?.element ?? this.#empty];
    }
    this.#invitation ??= invitation(doorOf(screen));
    this.#crowd.show(screen.joined, screen.players);
    return [this.#invitation, leaders.length > 0 ? this.#leading : this.#crowd.element];
  }

  /** @param {Screen} screen */
  #follow({ phase, leaders, round }) {
    const { figure, worded, detail } = this.#game;
    const places = leaders.map((leader) => ({
      rank: leader.rank ?? 0,
      name: leader.name,
      figure: figure(leader),
      worded: worded(leader),
      detail: detail?.(leader),
    }));
    const state = JSON.stringify([phase, round, places]);
    if (state === this.#drawn) {
      return;
    }
    this.#drawn = state;
    this.#leading.replaceChildren(el("h2", {}, "Leading"), ranking(places));
    // A later decision corrects a podium without a second ceremony.
    const unseen = this.podium?.revealing ?? true;
    this.podium = phase === "finished" && places.length > 0 ? new Podium(places) : undefined;
    if (unseen) {
      this.podium?.reveal();
    }
  }
}
