/** The place on a tournament's page for the page of its latest stage. */

import { el } from "../dom.js";
import { sendBacklogs } from "../keys/leftovers.js";

/** @import { Tournament } from "./tournament.js" */

/** Someone whose last key is older than this is no longer in the middle of typing. */
const TYPING_MILLIS = 3000;

export class StageSlot {
  #heading = el("h2");
  element = el("section", { class: "tournament-stage", hidden: "" }, this.#heading);
  #viewer;
  #released;
  /** @type {HTMLElement | undefined} */
  #page;
  #lastKeyAt = -Infinity;
  /** Whether its stage still lacks a result. */
  live = false;

  /**
   * @param {{person?: string, organiser?: string}} viewer
   * @param {() => void} released called when a game lets go of the player's attention
   */
  constructor(viewer, released) {
    this.#viewer = viewer;
    this.#released = released;
    for (const type of ["keydown", "input"]) {
      this.element.addEventListener(type, () => this.#noteKey(), true);
    }
  }

  get playing() {
    return this.#page?.hasAttribute("data-playing") === true;
  }

  /** Whether the page around the game has to keep still. */
  get typing() {
    return this.playing && performance.now() - this.#lastKeyAt < TYPING_MILLIS;
  }

  /**
   * An earlier stage's page stays until the server has all of its keys.
   * @param {Tournament} tournament
   */
  async show({ phase, stage: number, stages, you }) {
    this.live = phase === "playing";
    this.element.toggleAttribute("data-over", !this.live);
    const { contest, game, name } = stages[number - 1] ?? {};
    const seated = you?.admitted === true;
    const shown = () => this.#page?.dataset.code === contest && this.#page?.hasAttribute("data-player") === seated;
    if (!contest || shown() || (this.#page && !(await sendBacklogs())) || shown()) {
      return;
    }
    const { person = "", organiser } = this.#viewer;
    const page = document.createElement("contest-page");
    Object.assign(page.dataset, { code: contest, game, person });
    page.toggleAttribute("data-player", seated);
    page.toggleAttribute("data-organiser", organiser !== undefined);
    new MutationObserver(() => this.playing || this.#released()).observe(page, { attributeFilter: ["data-playing"] });
    this.#page = page;
    this.#heading.textContent = `Stage ${number}: ${name}`;
    this.element.replaceChildren(this.#heading, page);
    this.element.hidden = false;
  }

  #noteKey() {
    this.#lastKeyAt = performance.now();
  }
}
