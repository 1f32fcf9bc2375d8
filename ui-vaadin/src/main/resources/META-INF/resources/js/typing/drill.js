/** What a drill adds to a game: a word on its keys before it, and how they have changed after it. */

import { get } from "../api.js";
import { el } from "../dom.js";

/** @typedef {{millis?: number, missed: number}} Standing */
/** @typedef {{key: string, before?: Standing, after?: Standing}} Change */

/**
 * A new game, ready to play. To a game in play, `keys` are those that have been pressed, so a drill's become `drill`.
 * @param {any} created as `POST /api/typing-games` gives it
 */
export function asGame(created) {
  if (created.mode !== "drill") {
    return created;
  }
  const { keys, pairs, notice, ...game } = created;
  const practising = `Practising ${[...keys, ...pairs].join(" ")} in words from ${game.pack}.`;
  return { ...game, drill: keys, notice: notice ? `${notice} ${practising}` : practising };
}

/**
 * It fills itself in. While the read models are down, it says so.
 * @param {string} game the id of one's own drill
 */
export function keyChanges(game) {
  const place = el("div", { class: "key-changes" });
  get(`/api/games/${game}/drill`).then((reply) =>
    place.append(
      reply.ok
        ? el("ul", { "aria-label": "Your keys, before this drill and in it" }, ...reply.body.keys.map(card))
        : el("p", { class: "muted" }, `Your keys before and after cannot be shown. ${reply.body.detail}`),
    ),
  );
  return place;
}

/** @param {Change} change */
function card({ key, before, after }) {
  const cell = (/** @type {string} */ text, kind = "") => el("td", { class: kind }, text);
  /** @type {(label: string, figure: keyof Standing, unit: string) => HTMLElement} */
  const row = (label, figure, unit) => {
    const [was, is] = [before?.[figure], after?.[figure]].map((value) => (value == null ? NaN : Math.round(value)));
    const shown = (/** @type {number} */ value) => (Number.isNaN(value) ? "–" : `${value}${unit}`);
    const trend = (is < was && "better") || (is > was && "worse") || "";
    return el("tr", {}, el("th", { scope: "row" }, label), cell(shown(was)), cell(shown(is), trend));
  };
  const heads = [el("kbd", {}, key), "before", "now"].map((head) => el("th", { scope: "col" }, head));
  return el(
    "li",
    {},
    el("table", {}, el("tr", {}, ...heads), row("time", "millis", " ms"), row("missed", "missed", "%")),
  );
}
