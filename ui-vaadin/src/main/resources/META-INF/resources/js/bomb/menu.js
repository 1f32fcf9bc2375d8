/** The menu, and all that follows from each of its items. Each item ends with what the menu should say next. */

import { get, post } from "../api.js";
import { el } from "../dom.js";
import { waysIn } from "../typing/remarks.js";
import { settleLeftovers } from "../typing/unfinished.js";
import { askToPlayAgain, resultInAddress } from "./game-over.js";
import { LiveGame } from "./live-game.js";
import { YES_OR_NO } from "./panel.js";

/** @import { GameLoop } from "./game-loop.js" */
/** @import { Outbox } from "./outbox.js" */
/** @import { PackChoice } from "./pack-choice.js" */
/** @import { Panel } from "./panel.js" */
/** @import { Screen } from "./screen.js" */

/**
 * @typedef {object} Parts
 * @property {Screen} screen
 * @property {GameLoop} loop
 * @property {Panel} panel
 * @property {PackChoice} packs
 * @property {Outbox} outbox
 * @property {boolean} guest
 * @property {AbortSignal} gone
 */

/** @typedef {string | HTMLElement} Notice A text is bad news. */

const LONGEST_NAME = 40;

export class Menu {
  #parts;
  /** @type {LiveGame | undefined} The game that is running, whether it is paused or not. */
  #live;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    parts.gone.addEventListener("abort", () => this.#live?.suspend());
  }

  /** Comes back to the menu after each item, for as long as the page stays. */
  async run() {
    this.#live = await LiveGame.recover(resultInAddress());
    // Not before: it would take the unsent keys from under the game that is being recovered.
    settleLeftovers();
    /** @type {Notice} */
    let notice = this.#live?.look().over ? await this.#end(this.#live) : "";
    while (!this.#parts.gone.aborted) {
      const item = await this.#show(notice);
      notice = await item();
    }
  }

  /** @param {Notice} notice */
  #show(notice) {
    const { screen, panel, packs } = this.#parts;
    const goBack = this.#live && (() => this.#play());
    const items = [
      { key: "1", label: "New Game", value: () => this.#newGame() },
      { key: "2", label: "Load a Saved Game", value: () => this.#load() },
      { key: "3", label: "Save Current Game", value: () => this.#save() },
      ...(goBack ? [{ key: "4", label: "Return to Game", value: goBack }] : []),
      { key: "5", label: "Exit", value: () => this.#exit() },
    ];
    screen.draw(this.#live?.look());
    const line = el("p", { class: "bomb-notice", role: "alert" }, notice);
    line.classList.toggle("alarm", typeof notice === "string");
    return panel.choose("MENU", items, { above: [line], below: [packs.element], escape: goBack });
  }

  /**
   * Whether the paused game, if there is one, may be given up.
   * @param {string} title
   */
  async #mayGiveUp(title) {
    const above = [el("p", {}, "Give up the paused game? Its score will not count. (y/n)")];
    return !this.#live || this.#parts.panel.choose(title, YES_OR_NO, { above, escape: false });
  }

  async #newGame() {
    return (await this.#mayGiveUp("NEW GAME")) ? this.#start({ pack: this.#parts.packs.pack }) : "";
  }

  /**
   * @param {{pack: string} | {load: string}} request
   * @returns {Promise<Notice>}
   */
  async #start(request) {
    const { ok, body } = await post("/api/bomb-games", request);
    if (!ok || this.#parts.gone.aborted) {
      return body.detail ?? "";
    }
    this.#live?.abandon();
    this.#live = LiveGame.begin(body.id, { ...body, keys: [], millis: 0 });
    if ("load" in request) {
      // Its bomb may be about to land, so it waits for the count.
      this.#live.pause(0);
    }
    return this.#play();
  }

  async #play() {
    const live = /** @type {LiveGame} */ (this.#live);
    await this.#parts.loop.play(live);
    if (live.look().over) {
      return this.#end(live);
    }
    if (live.delivery.trouble) {
      this.#live = undefined;
    }
    return live.delivery.trouble;
  }

  /** @param {LiveGame} live */
  async #end(live) {
    const { screen, panel, outbox, guest } = this.#parts;
    this.#live = undefined;
    outbox.add(live);
    screen.draw(live.look());
    return (await askToPlayAgain(panel, live, guest)) ? this.#newGame() : "";
  }

  async #load() {
    const name = await this.#askName("LOAD A SAVED GAME", "Load", this.#live && "Loading gives up the paused game.");
    return name && this.#start({ load: name });
  }

  async #save() {
    const live = this.#live;
    if (!live) {
      return "There is no game to save.";
    }
    const name = await this.#askName("SAVE CURRENT GAME", "Save");
    if (!name) {
      return "";
    }
    let reply = await live.save(name, false);
    if (reply.body.taken) {
      const above = [el("p", {}, `${reply.body.detail} Overwrite it? (y/n)`)];
      if (!(await this.#parts.panel.choose("OVERWRITE", YES_OR_NO, { above, escape: false }))) {
        return "Not saved.";
      }
      reply = await live.save(name, true);
    }
    return reply.ok ? saved(reply.body.name, this.#parts.guest) : `Not saved. ${reply.body.detail}`;
  }

  /**
   * @param {string} title
   * @param {string} action
   * @param {string} [warning]
   */
  #askName(title, action, warning = "") {
    return this.#parts.panel.askName(title, { action, longest: LONGEST_NAME, warning, known: listSaves() });
  }

  async #exit() {
    if (await this.#mayGiveUp("EXIT")) {
      await this.#live?.abandon();
      this.#live = undefined;
      location.assign("/");
    }
    return "";
  }
}

/**
 * A visitor's saves belong to a cookie that ends with the browser's session.
 * @param {string} name
 * @param {boolean} guest
 */
function saved(name, guest) {
  return guest
    ? el("span", {}, `Saved as ${name}, but only until this browser closes. `, ...waysIn(), " to keep it.")
    : el("span", {}, `Saved as ${name}.`);
}

async function listSaves() {
  const { ok, body } = await get("/api/bomb-saves");
  /** @type {{name: string, score: number, defused: number}[]} */
  const saves = body.saves;
  return ok
    ? saves.map(({ name, score, defused }) => ({ name, about: `score ${score}, defused ${defused}` }))
    : `Your saves cannot be listed. ${body.detail}`;
}
