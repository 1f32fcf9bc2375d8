/** Plays a game on the screen: takes the keys, draws each frame, pauses with the tab and counts back in. */

import { el, say } from "../dom.js";
import { isProcessed, KeyField } from "../keys/field.js";
import { holdFocus, keepInSight } from "../keys/focus.js";

/** @import { Screen } from "./screen.js" */
/** @import { LiveGame } from "./live-game.js" */

const COUNT_FROM = 3;
const BEAT_MILLIS = 500;
const OFFLINE = "The server cannot be reached. Play on, and keep this tab open: your keys are kept in it.";

export class GameLoop {
  /** Says when keys are not getting through. */
  warning = el("p", { class: "bomb-warning", role: "status" });
  #count = el("div", { class: "bomb-count", role: "status" });
  #field;
  #screen;
  #gone;
  /** @type {LiveGame | undefined} */
  #live;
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
        aim: () => this.#live?.aim,
        onKey: (key, at) => this.#type(key, at),
        wakesWith: () => true,
      },
      gone,
    );
    this.#field.element.hidden = true;
    screen.element.append(this.#count, this.#field.composition, this.#field.element);
    keepInSight(stage, "end", this.#field.element, gone);
    holdFocus(() => this.#live !== undefined, gone);
    document.addEventListener("keydown", (event) => this.#hear(event), { signal: gone });
    document.addEventListener("visibilitychange", () => this.#followTab(), { signal: gone });
    window.addEventListener("pagehide", () => this.#live?.pause(), { signal: gone });
  }

  /**
   * Plays until the player asks for the menu, a bomb lands, or the server gives the game up.
   * @param {LiveGame} live a paused one goes on after the count
   */
  async play(live) {
    this.#live = live;
    this.#escaped = false;
    this.#field.element.hidden = false;
    this.#field.focus();
    this.#followTab();
    while (this.#drawFrame(live)) {
      await new Promise((resolve) => {
        this.#wake = resolve;
        requestAnimationFrame(resolve);
      });
    }
    this.#live = undefined;
    this.#field.element.blur();
    this.#field.clear();
    this.#field.element.hidden = true;
    say(this.#count, "");
    say(this.warning, "");
  }

  escape() {
    this.#escaped = true;
    this.#live?.pause();
    this.#wake?.(0);
  }

  /** @param {KeyboardEvent} event */
  #hear(event) {
    if (this.#live && event.key === "Escape" && !event.repeat && !isProcessed(event)) {
      event.preventDefault();
      this.escape();
    }
  }

  /**
   * @param {LiveGame} live
   * @returns {boolean} whether play goes on
   */
  #drawFrame(live) {
    const stopped = this.#escaped || this.#gone.aborted || live.delivery.trouble !== "";
    const beatsLeft = COUNT_FROM - Math.floor((performance.now() - this.#countedFrom) / BEAT_MILLIS);
    if (live.paused && beatsLeft <= 0 && !stopped && !document.hidden) {
      live.resume();
    }
    const moment = live.look();
    this.#screen.draw(moment);
    say(this.#count, live.paused && !document.hidden ? String(beatsLeft) : "");
    say(this.warning, live.delivery.connected ? "" : OFFLINE);
    return !stopped && !moment.over;
  }

  #followTab() {
    this.#countedFrom = performance.now();
    if (document.hidden) {
      this.#live?.pause();
    }
  }

  /**
   * @param {string} key
   * @param {number} at
   */
  #type(key, at) {
    if (this.#live && !this.#live.paused) {
      this.#live.press(key, at);
    }
  }
}
