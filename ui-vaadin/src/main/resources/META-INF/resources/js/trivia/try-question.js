/** `<try-question>`: a dialog in which an organiser answers one question on the game's stage. */

import { button, defineElement, el, say } from "../dom.js";
import { isMuted } from "../show/sound.js";
import { Keyboard } from "./keyboard.js";
import { Stage } from "./stage.js";

/** @import { Table, Verdict } from "./table.js" */

/** @typedef {{hash: string, type: string}} Media */

/**
 * @typedef {object} Setting
 * @property {string} text
 * @property {Media | null} [media]
 * @property {string[]} choices
 * @property {string} answer
 * @property {{asking: Media, right: Media, wrong: Media}} host
 * @property {Media} background
 */

/** @typedef {{judge: (given: string) => Promise<string>, closed: () => Promise<void>}} Server */

const CHIPS = 1000;
const BET = 100;
const MEDIA = "/media/";

class Trial {
  #host;
  #server;
  #stage;
  /** @type {Setting} */
  #setting;
  #problem = el("p", { class: "trivia-problem", role: "alert" });
  #dialog = el("dialog", { class: "trivia-trial", "aria-label": "Try the question" });

  /**
   * @param {HTMLElement} host
   * @param {AbortSignal} until
   */
  constructor(host, until) {
    this.#host = host;
    this.#server = /** @type {HTMLElement & {$server: Server}} */ (host).$server;
    this.#setting = JSON.parse(host.dataset.setting ?? "");
    this.#stage = new Stage(until);
    this.#stage.tools.append(button("Close", () => this.#dialog.close()));
    this.#stage.showTime(undefined);
    this.#stage.element.append(this.#problem);
    this.#dialog.append(this.#stage.element);
    this.#dialog.addEventListener("keydown", new Keyboard(this.#stage.desk));
    // The editor's dialog may lie beneath, and would take Escape and Tab for itself.
    this.#dialog.addEventListener("keydown", (event) => event.stopPropagation());
    this.#dialog.addEventListener("close", () => {
      this.#stage.audio?.pause();
      this.#server.closed();
    });
  }

  open() {
    this.#host.replaceChildren(this.#dialog);
    this.#dialog.showModal();
    this.#ask();
  }

  #ask() {
    this.#draw(undefined, ({ text = "" }) => this.#answer(text));
    const sound = this.#stage.audio;
    if (sound && !isMuted()) {
      sound.load();
      // A browser may want a click first, for which the player has its own button.
      sound.play().catch(() => {});
    }
  }

  /** @param {string} given */
  async #answer(given) {
    const { right, problem } = JSON.parse(await this.#server.judge(given));
    if (problem) {
      say(this.#problem, problem);
      return;
    }
    const verdict = {
      right,
      timedOut: false,
      seat: 0,
      given,
      change: right ? BET : -BET,
      answer: this.#setting.answer,
    };
    this.#draw(verdict, () => this.#ask());
    this.#stage.desk.querySelector(".trivia-go")?.replaceChildren("Try again");
  }

  /**
   * @param {Verdict | undefined} verdict
   * @param {import("./desk.js").Send} send
   */
  #draw(verdict, send) {
    say(this.#problem, "");
    this.#stage.draw(this.#table(verdict), send);
    // The stage knows a choice for a picture by its stored address, so an unsaved one is put right afterwards.
    for (const picture of this.#stage.desk.querySelectorAll("img")) {
      picture.src = this.#addressOf(picture.getAttribute("src")?.slice(MEDIA.length) ?? "");
    }
    const target = this.#stage.desk.querySelector("[data-focus]") ?? this.#stage.question;
    if (target instanceof HTMLElement) {
      target.focus();
    }
  }

  /**
   * The table of a game for one, with the usual bet locked.
   * @param {Verdict | undefined} verdict
   * @returns {Table}
   */
  #table(verdict) {
    const { text, media, choices, host, background } = this.#setting;
    return {
      id: "",
      turn: 0,
      phase: verdict ? "judged" : "answer",
      balances: [CHIPS + (verdict?.change ?? 0)],
      seat: 0,
      tried: [],
      bet: BET,
      number: 1,
      questions: 1,
      question: {
        text,
        media: media ? this.#addressOf(media.hash) : undefined,
        mediaType: media?.type,
        choices: choices.length > 0 ? choices : undefined,
      },
      last: verdict,
      abandoned: false,
      theme: {
        pack: "",
        background: this.#addressOf(background.hash),
        asking: this.#addressOf(host.asking.hash),
        right: this.#addressOf(host.right.hash),
        wrong: this.#addressOf(host.wrong.hash),
      },
    };
  }

  /** @param {string} hash */
  #addressOf(hash) {
    return this.#host.getAttribute(`data-unsaved-${hash}`) ?? MEDIA + hash;
  }
}

defineElement("try-question", (host, until) => new Trial(host, until).open());
