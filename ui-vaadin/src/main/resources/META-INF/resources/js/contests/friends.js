/** What a race among friends adds to a contest's page: the link to pass on, the ghosts, and the earlier races. */

import { get } from "../api.js";
import { button, el, say } from "../dom.js";
import { oneDecimal } from "../typing/figures.js";
import { counted } from "./contest.js";
import { warningAbout } from "./invitation.js";

/** @import { Contest } from "./contest.js" */
/** @import { Controls } from "./controls.js" */

/** @typedef {{race: number, places: {rank: number, name: string, wpm: number, game: string}[]}} EarlierRace */

const RACES_LISTED = 10;

/** The link, to copy or to share. */
export class ShareLink {
  #field = el("input", { readonly: "", "aria-label": "Link to this race" });
  #outcome = el("span", { class: "muted", role: "status" });
  #warning = el("p", { class: "muted" });
  #heading = el("h2");
  #share = button("Share", () => this.#shareLink(), { class: "button" });
  element = el(
    "section",
    { class: "card share-link", hidden: "" },
    this.#heading,
    el(
      "div",
      { class: "row" },
      this.#field,
      button("Copy link", () => this.#copy(), { class: "button" }),
      this.#share,
      this.#outcome,
    ),
    this.#warning,
  );

  constructor() {
    this.#share.hidden = !("share" in navigator);
    this.#field.addEventListener("focus", () => this.#field.select());
  }

  /** @param {Contest} contest */
  show(contest) {
    const { friends, url, code, phase, you, hosting } = contest;
    this.element.hidden = !friends || phase !== "lobby" || !(you || hosting);
    if (this.#field.value !== url) {
      this.#field.value = url;
    }
    say(this.#heading, `Invite friends with this link, or the code ${code}`);
    say(this.#warning, hosting ? warningAbout(url) : "");
  }

  /** Over plain HTTP a page has no clipboard, but can still copy what is selected. */
  async #copy() {
    const copied = await navigator.clipboard?.writeText(this.#field.value).then(
      () => true,
      () => false,
    );
    if (!copied) {
      this.#field.select();
    }
    say(this.#outcome, copied || document.execCommand("copy") ? "Copied" : "Copy the selected link");
  }

  /** It is refused when the person thinks better of it. */
  #shareLink() {
    navigator.share({ title: "Race me on Type-A-Thon", url: this.#field.value }).catch(() => {});
  }
}

export class GhostChoice {
  #names = el("span", { class: "muted" });
  #fill;
  #clear;
  element;

  /** @param {Controls} controls */
  constructor(controls) {
    this.#fill = button("Fill empty lanes with ghosts", () => controls.ask("ghosts"), { class: "button" });
    this.#clear = button("Send the ghosts away", () => controls.ask("ghosts", {}, { method: "DELETE" }), {
      class: "button",
    });
    this.element = el("p", { class: "row ghost-choice", hidden: "" }, this.#fill, this.#clear, this.#names);
  }

  /** @param {Contest} contest */
  show({ friends, hosting, phase }) {
    const ghosts = friends?.ghosts ?? [];
    this.#fill.hidden = !hosting || ghosts.length > 0 || !friends?.emptyLanes;
    this.#clear.hidden = !hosting || ghosts.length === 0;
    this.element.hidden = phase !== "lobby" || (this.#fill.hidden && ghosts.length === 0);
    const running = `${counted(ghosts.length, "stored game")} will run along, and take no place: ${ghosts.join(", ")}.`;
    say(this.#names, ghosts.length > 0 ? running : "");
  }
}

export class EarlierRaces {
  #path;
  #list = el("div", { class: "contest-list" });
  element = el("section", { class: "card earlier-races", hidden: "" }, el("h2", {}, "Earlier races"), this.#list);
  #loadedFor = "";

  /** @param {string} path the contest's, in the API */
  constructor(path) {
    this.#path = path;
  }

  /** @param {Contest} contest */
  async show({ friends, players }) {
    const state = `${friends?.race} ${players}`;
    if (!friends || friends.race === 1 || state === this.#loadedFor) {
      return;
    }
    this.#loadedFor = state;
    const reply = await get(`${this.#path}/earlier-races?limit=${RACES_LISTED}`);
    if (reply.ok) {
      this.#list.replaceChildren(...reply.body.rows.map(earlierRace));
      this.element.hidden = false;
    } else {
      this.#loadedFor = "";
    }
  }
}

/** @param {EarlierRace} earlier */
function earlierRace({ race, places }) {
  const links = places.map(({ rank, name, wpm, game }) =>
    el("a", { href: `/games/${game}`, "router-ignore": "" }, `${rank}. ${name}, ${oneDecimal(wpm)} WPM`),
  );
  return el(
    "div",
    { class: "row" },
    el("strong", {}, `Race ${race}`),
    ...(links.length > 0 ? links : ["No game counted."]),
  );
}
