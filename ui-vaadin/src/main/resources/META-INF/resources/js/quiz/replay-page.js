/** `<quiz-replay>`: a quiz's replay as a page of its own. */

import { defineElement, el } from "../dom.js";
import { quizReplay } from "./replay.js";

defineElement("quiz-replay", async (host) => {
  const replay = await quizReplay(`/api/contests/${host.dataset.code}`);
  if (typeof replay === "string") {
    host.replaceChildren(el("p", { class: "empty" }, replay));
  } else {
    host.replaceChildren(replay.element);
    replay.play();
  }
});
