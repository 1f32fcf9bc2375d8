/** Where a contest's page leads: to the tournament whose stage it is, or else to its certificates. */

import { el, say } from "../dom.js";

/** @import { Contest } from "./contest.js" */

export class OnwardLink {
  #organiser;
  element = el("a", { class: "onward", "router-ignore": "", hidden: "" });

  /** @param {boolean} organiser */
  constructor(organiser) {
    this.#organiser = organiser;
  }

  /**
   * @param {Contest} contest
   * @param {boolean} placed whether the reader has a place in it
   */
  show({ code, tournament, stage, phase, cancelled, friends }, placed) {
    const certified = phase === "finished" && !cancelled && !friends && (this.#organiser || placed);
    const certificates = this.#organiser ? "Certificates" : "Your certificate";
    this.element.hidden = !tournament && !certified;
    if (!this.element.hidden) {
      this.element.href = tournament ? `/tournaments/${tournament}` : `/contests/${code}/certificates`;
      say(this.element, tournament ? `Stage ${stage} of tournament ${tournament}` : certificates);
    }
  }
}
