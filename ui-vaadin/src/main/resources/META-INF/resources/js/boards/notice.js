/** What stands in place of a list that is empty, loading or unavailable. */

import { el } from "../dom.js";

/**
 * @param {string} headline
 * @param {string} advice
 * @param {...Node} actions
 */
export function notice(headline, advice, ...actions) {
  return el(
    "div",
    { class: "empty" },
    el("span", { class: "empty-headline" }, headline),
    el("span", { class: "muted" }, advice),
    ...actions,
  );
}
