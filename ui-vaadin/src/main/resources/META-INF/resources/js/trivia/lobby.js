/** Asks how many are playing, and what. The chosen pack's host stands beside the form. */

import { get } from "../api.js";
import { el, say } from "../dom.js";
import { inTab } from "../storage.js";

/** @import { Outcome, Requests } from "./requests.js" */

/**
 * @typedef {object} Offer
 * @property {{name: string, size: number}[]} packs the default first
 * @property {number} usualQuestions the length of a game that is ranked
 * @property {number} mostQuestions
 */

const REMEMBERED = "trivia.choices";
const TIMERS = [5, 10, 15, 20, 30, 60, 120];

export class Lobby {
  element;
  #offer;
  #guest;
  #seats = [1, 2].map((count) => el("input", { type: "radio", name: "players", value: String(count) }));
  #pack = el("select", { id: "trivia-pack" });
  #timer = el("select", { id: "trivia-timer" });
  #questions = el("input", {
    id: "trivia-questions",
    type: "number",
    min: "1",
    required: "",
    "aria-describedby": "trivia-ranking",
    "data-repeatable": "",
  });
  #ranking = el("p", { id: "trivia-ranking", class: "muted" });
  #problem = el("p", { class: "problem", role: "alert" });
  #poster = el("div", { class: "trivia-poster" });
  #host = el("img", { alt: "" });
  /** The length that the player wants, which a small pack cuts short only while it is chosen. */
  #length;

  /**
   * @param {Offer} offer
   * @param {Requests} requests
   * @param {boolean} guest
   * @param {(first: Outcome & Required<Pick<Outcome, "table">>) => void} play
   */
  constructor(offer, requests, guest, play) {
    const { pack, players = 1, seconds, questions = offer.usualQuestions } = inTab.get(REMEMBERED) ?? {};
    this.#offer = offer;
    this.#guest = guest;
    this.#length = questions;
    this.#seats[players - 1].checked = true;
    this.#pack.append(...offer.packs.map(({ name }) => new Option(name, name, false, name === pack)));
    this.#timer.append(
      new Option("No timer", ""),
      ...TIMERS.map((each) => new Option(`${each} seconds a question`, String(each), false, each === seconds)),
    );
    this.#pack.addEventListener("change", () => this.#showPack());
    this.#questions.addEventListener("input", () => {
      this.#length = this.#questions.valueAsNumber || offer.usualQuestions;
    });
    const form = this.#form();
    form.addEventListener("change", () => inTab.set(REMEMBERED, { ...this.#choices, questions: this.#length }));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      requests.deal(this.#choices, ({ table, left, problem = "" }) =>
        table ? play({ table, left }) : say(this.#problem, problem),
      );
    });
    this.#poster.append(
      this.#host,
      el("p", {}, "You have 1,000 chips. See the question, place your bet, then answer."),
    );
    this.element = el("div", { class: "trivia-lobby" }, this.#poster, form);
    this.#showPack();
  }

  #form() {
    return el(
      "form",
      { class: "card trivia-setup" },
      el(
        "fieldset",
        {},
        el("legend", {}, "How many are playing?"),
        el("label", {}, this.#seats[0], "One player"),
        el("label", {}, this.#seats[1], "Two players"),
      ),
      labelled("Pack", this.#pack),
      labelled("Timer", this.#timer),
      labelled("Questions", this.#questions, this.#ranking),
      el("button", { class: "button primary" }, "Start the show"),
      this.#problem,
    );
  }

  get #size() {
    return this.#offer.packs[this.#pack.selectedIndex].size;
  }

  get #choices() {
    const { usualQuestions } = this.#offer;
    const questions = this.#questions.valueAsNumber;
    return {
      pack: this.#pack.value,
      players: this.#seats[0].checked ? 1 : 2,
      seconds: Number(this.#timer.value) || undefined,
      // A game that names no length is ranked, and asks all of a small pack.
      questions: questions === Math.min(usualQuestions, this.#size) ? undefined : questions,
    };
  }

  async #showPack() {
    const pack = this.#pack.value;
    const { usualQuestions, mostQuestions } = this.#offer;
    this.#questions.max = String(Math.min(mostQuestions, this.#size));
    this.#questions.value = String(Math.min(this.#length, this.#size));
    const ranked =
      this.#size < usualQuestions
        ? `This pack has only ${this.#size}. Games of the whole pack for one player go on its own board`
        : `Games of ${usualQuestions} for one player go on the board`;
    say(this.#ranking, `${ranked}${this.#guest ? ", once you register or log in" : ""}.`);
    const { ok, body } = await get(`/api/trivia-games/poster?pack=${encodeURIComponent(pack)}`);
    if (ok && pack === this.#pack.value) {
      this.#poster.style.backgroundImage = `url("${body.background}")`;
      Object.assign(this.#host, { src: body.host, alt: `The host of ${pack}` });
    }
  }
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {...Node} after
 */
function labelled(label, control, ...after) {
  return el("div", {}, el("label", { for: control.id }, label), control, ...after);
}
