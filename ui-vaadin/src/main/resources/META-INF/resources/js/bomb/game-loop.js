/** Plays a sortie on the screen: takes the keys, draws each frame, pauses with the tab and counts back in. */

import { el, say } from "../dom.js";
import { isProcessed, KeyField } from "../keys/field.js";
import { holdFocus, keepInSight } from "../keys/focus.js";

/** @import { Screen } from "./screen.js" */
/** @import { Sortie } from "./sortie.js" */

const COUNT_FROM = 3;
const BEAT_MILLIS = 500;
const OFFLINE = "The server cannot be reached. Play on: your keys are kept.";

export class Cockpit {
  /** Says when keys are not getting through. */
  warning = el("p", { class: "bomb-warning", role: "status" });
  #count = el("div", { class: "bomb-count", role: "status" });
  #field;
  #screen;
  #gone;
  /** @type {Sortie | undefined} */
  #sortie;
  #escaped = false;
  #countedFrom = 0;
  /** @type {((millis: number) => void) | undefined} Cuts the wait for a frame short, so that the menu gets the next key. */
  #wake;

  /**
   * @param {Screen} screen
   * @param {HTMLElement} stage holds the screen and its caption
   * @param {AbortSignal} gone the page has been left
   */
  constructor(screen, stage, gone) {
    this.#screen = screen;
    this.#gone = gone;
    this.#field = new KeyField(
      {
        label: "Type the bomb's code",
        aim: () => this.#sortie?.aim,
        onKey: (key, at) => this.#type(key, at),
        wakesWith: () => true,
      },
      gone,
    );
    this.#field.element.hidden = true;
    screen.element.append(this.#count, this.#field.composition, this.#field.element);
    keepInSight(stage, "end", this.#field.element, gone);
    holdFocus(() => this.#sortie !== undefined, gone);
    document.addEventListener("keydown", (event) => this.#hear(event), { signal: gone });
    document.addEventListener("visibilitychange", () => this.#followTab(), { signal: gone });
    window.addEventListener("pagehide", () => this.#sortie?.pause(), { signal: gone });
  }

  /**
   * Plays until the player asks for the menu, a bomb lands, or the server gives the game up.
   * @param {Sortie} sortie a paused one goes on after the count
   */
  async fly(sortie) {
    this.#sortie = sortie;
    this.#escaped = false;
    this.#field.element.hidden = false;
    this.#field.focus();
    this.#followTab();
    while (this.#drawFrame(sortie)) {
      await new Promise((resolve) => {
        this.#wake = resolve;
        requestAnimationFrame(resolve);
      });
    }
    this.#sortie = undefined;
    this.#field.element.blur();
    this.#field.clear();
    this.#field.element.hidden = true;
    say(this.#count, "");
    say(this.warning, "");
  }

  escape() {
    this.#escaped = true;
    this.#sortie?.pause();
    this.#wake?.(0);
  }

  /** @param {KeyboardEvent} event */
  #hear(event) {
    if (this.#sortie && event.key === "Escape" && !event.repeat && !isProcessed(event)) {
      event.preventDefault();
      this.escape();
    }
  }

  /**
   * @param {Sortie} sortie
   * @returns {boolean} whether play goes on
   */
  #drawFrame(sortie) {
    const stopped = this.#escaped || this.#gone.aborted || sortie.trouble !== "";
    const beatsLeft = COUNT_FROM - Math.floor((performance.now() - this.#countedFrom) / BEAT_MILLIS);
    if (sortie.paused && beatsLeft <= 0 && !stopped && !document.hidden) {
      sortie.resume();
    }
    const moment = sortie.look();
    this.#screen.draw(moment);
    say(this.#count, sortie.paused && !document.hidden ? String(beatsLeft) : "");
    say(this.warning, sortie.connected ? "" : OFFLINE);
    return !stopped && !moment.over;
  }

  #followTab() {
    this.#countedFrom = performance.now();
    if (document.hidden) {
      this.#sortie?.pause();
    }
  }

  /**
   * @param {string} key
   * @param {number} at
   */
  #type(key, at) {
    if (this.#sortie && !this.#sortie.paused) {
      this.#sortie.press(key, at);
    }
  }
}
