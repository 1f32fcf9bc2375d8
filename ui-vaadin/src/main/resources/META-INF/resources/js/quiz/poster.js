/** The pack's host and background, for the projector's lobby. */

import { get } from "../api.js";
import { el } from "../dom.js";
import { insist } from "../insist.js";

/**
 * @param {string} path the contest's, in the API
 * @param {AbortSignal} until
 */
export function poster(path, until) {
  const element = el("div", { class: "quiz quiz-poster" });
  insist(() => get(`${path}/trivia/poster`), { until }).then(({ ok, body }) => {
    if (ok) {
      element.style.setProperty("--backdrop", `url("${body.background}")`);
      element.append(el("img", { src: body.host, alt: "The host" }));
    }
  });
  return element;
}
