/** The menu, and all that follows from each of its items. Each item ends with what the menu should say next. */

import { get, post } from "../api.js";
import { el } from "../dom.js";
import { LiveGame } from "./live-game.js";

/** @import { GameLoop } from "./game-loop.js" */
/** @import { PackChoice } from "./pack-choice.js" */
/** @import { Panel } from "./panel.js" */
/** @import { Position } from "./rules.js" */
/** @import { Screen } from "./screen.js" */

const LONGEST_NAME = 40;
const MID_WORD_MILLIS = 900;
const YES_OR_NO = [
  { key: "y", label: "Yes", value: true },
  { key: "n", label: "No", value: false },
];

export class Menu {
  #parts;
  /** @type {LiveGame | undefined} The game that is running, whether it is paused or not. */
  #live;

  /** @param {{screen: Screen, loop: GameLoop, panel: Panel, packs: PackChoice, gone: AbortSignal}} parts */
  constructor(parts) {
    this.#parts = parts;
    parts.gone.addEventListener("abort", () => this.#live?.suspend());
  }

  /** Comes back to the menu after each item, for as long as the page stays. */
  async run() {
    this.#live = await LiveGame.recover();
    let notice = "";
    while (!this.#parts.gone.aborted) {
      const item = await this.#show(notice);
      notice = await item();
    }
  }

  /** @param {string} notice */
  #show(notice) {
    const { screen, panel, packs } = this.#parts;
    const goBack = this.#live && (() => this.#play());
    const items = [
      { key: "1", label: "New Game", value: () => this.#start({ pack: packs.pack }) },
      { key: "2", label: "Load a Saved Game", value: () => this.#load() },
      { key: "3", label: "Save Current Game", value: () => this.#save() },
      ...(goBack ? [{ key: "4", label: "Return to Game", value: goBack }] : []),
      { key: "5", label: "Exit", value: () => this.#exit() },
    ];
    screen.draw(this.#live?.look());
    const above = [el("p", { class: "bomb-notice", role: "alert" }, notice)];
    return panel.choose("MENU", items, { above, below: [packs.element], escape: goBack });
  }

  /**
   * @param {{pack: string} | {load: string}} request
   * @returns {Promise<string>}
   */
  async #start(request) {
    const { ok, body } = await post("/api/bomb-games", request);
    if (!ok || this.#parts.gone.aborted) {
      return body.detail ?? "";
    }
    this.#live?.abandon();
    this.#live = new LiveGame(body.id, { ...body, keys: [], millis: 0 });
    if ("load" in request) {
      // Its bomb may be about to land, so it waits for the count.
      this.#live.pause(0);
    }
    return this.#play();
  }

  async #play() {
    const live = /** @type {LiveGame} */ (this.#live);
    await this.#parts.loop.play(live);
    const { raid, millis, over } = live.look();
    if (over || live.trouble) {
      this.#live = undefined;
    }
    if (over && (await this.#askToPlayAgain(live, raid.at(millis)))) {
      return this.#start({ pack: this.#parts.packs.pack });
    }
    return live.trouble;
  }

  /**
   * @param {LiveGame} live
   * @param {Position} end
   */
  #askToPlayAgain(live, { score, defused }) {
    const notice = el("p", { class: "bomb-notice", role: "status" });
    live
      .awaitsReview()
      .then((flagged) => flagged && notice.append("This game awaits review, and is on no board until then."));
    return this.#parts.panel.choose("GAME OVER", YES_OR_NO, {
      above: [el("p", {}, `Score ${score}, bombs defused ${defused}`), notice, el("p", {}, "Play again? (y/n)")],
      below: [el("a", { href: `/games/${live.id}` }, "Watch the replay")],
      escape: false,
      deafMillis: MID_WORD_MILLIS,
    });
  }

  async #load() {
    const name = await this.#askName("LOAD A SAVED GAME", "Load");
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
    return reply.ok ? `Saved as ${reply.body.name}.` : reply.body.detail;
  }

  /**
   * @param {string} title
   * @param {string} action
   */
  #askName(title, action) {
    return this.#parts.panel.askName(title, { action, longest: LONGEST_NAME, known: listSaves() });
  }

  async #exit() {
    await this.#live?.abandon();
    this.#live = undefined;
    location.assign("/");
    return "";
  }
}

async function listSaves() {
  /** @type {{name: string, score: number, defused: number}[]} */
  const saves = (await get("/api/bomb-saves")).body.saves ?? [];
  return saves.map(({ name, score, defused }) => ({ name, about: `score ${score}, defused ${defused}` }));
}
