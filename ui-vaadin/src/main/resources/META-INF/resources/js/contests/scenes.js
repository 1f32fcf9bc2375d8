/** What the projector shows outside a round: the invitation, who has joined, the leaders and the podium. */

import { el } from "../dom.js";
import { oneDecimal } from "../typing/figures.js";
import { counted } from "./contest.js";

/** @import { Contest, Standing } from "./contest.js" */

const ON_PODIUM = 3;
/** Past these counts, names are set smaller so that all of them fit. */
const CROWDS = [12, 30];

/** @param {Contest} contest */
export function invitation({ code, url }) {
  const address = url.replace(/^http:\/\//, "").replace(/\/[^/]*$/, "");
  return el(
    "div",
    { class: "invitation" },
    el("img", { src: `/api/contests/${code}/qr.svg`, alt: `QR code for ${url}` }),
    el("span", { class: "invitation-address" }, address),
    el("span", { class: "invitation-code" }, code),
  );
}

/**
 * @param {string[]} names the latest first
 * @param {number} total
 */
export function crowd(names, total) {
  const size = CROWDS.filter((most) => names.length > most).length;
  const list = el("ul", { class: `crowd size-${size}` }, ...names.map((name) => el("li", {}, name)));
  const heading = `${counted(total, "player")} joined${total > names.length ? " · the latest" : ""}`;
  return el("div", { class: "panel" }, el("h2", {}, heading), list);
}

/** @param {Standing[]} leaders */
export function leading(leaders) {
  return el("div", { class: "panel" }, el("h2", {}, "Leading"), ranking(leaders));
}

/** @param {Standing[]} leaders */
export function podium(leaders) {
  if (leaders.length === 0) {
    return message("No game counted.");
  }
  const steps = el("ol", { class: "podium", "aria-label": "Podium" }, ...leaders.slice(0, ON_PODIUM).map(step));
  return el("div", { class: "finale" }, steps, leaders.length > ON_PODIUM ? ranking(leaders.slice(ON_PODIUM)) : "");
}

/** @param {string} text */
export function message(text) {
  return el("p", { class: "message" }, text);
}

/** @param {Standing} leader */
function step({ rank, name, unroundedWpm: wpm = 0, unroundedAccuracy: accuracy = 0 }) {
  const block = el(
    "span",
    { class: "step-block" },
    el("span", { class: "step-rank" }, String(rank)),
    el("span", { class: "step-wpm" }, `${oneDecimal(wpm)} WPM`),
    el("span", {}, `${oneDecimal(accuracy)}%`),
  );
  return el("li", { class: `step place-${rank}` }, el("span", { class: "step-name" }, name), block);
}

/** @param {Standing[]} leaders */
function ranking(leaders) {
  const lines = leaders.map(({ rank, name, unroundedWpm: wpm = 0 }) =>
    el("li", {}, el("span", {}, String(rank)), el("span", {}, name), el("span", {}, oneDecimal(wpm))),
  );
  return el("ol", { class: "ranking" }, ...lines);
}
