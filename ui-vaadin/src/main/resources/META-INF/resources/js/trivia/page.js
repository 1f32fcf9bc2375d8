/** `<trivia-page>`: the lobby, or a game. Its `data-opening` is JSON that says which. */

import { get } from "../api.js";
import { defineElement, el } from "../dom.js";
import { inBrowser } from "../storage.js";
import { LiveQuiz } from "./game.js";
import { Lobby } from "./lobby.js";
import { Requests } from "./requests.js";

/** @import { Outcome } from "./requests.js" */

const LATEST = "trivia.game";

/** @param {string} id */
const addressOf = (id) => `/trivia?game=${encodeURIComponent(id)}`;

defineElement("trivia-page", async (host, until) => {
  const opening = JSON.parse(host.dataset.opening ?? "");
  const guest = host.hasAttribute("data-guest");
  const requests = new Requests(host, until);

  /** @param {Outcome & Required<Pick<Outcome, "table">>} first */
  const play = (first) => {
    const quiz = new LiveQuiz(requests, guest, until);
    if (first.table.phase !== "over") {
      inBrowser.set(LATEST, first.table.id);
    }
    history.replaceState(history.state, "", addressOf(first.table.id));
    host.replaceChildren(el("h1", { class: "visually-hidden" }, "Trivia"), quiz.element);
    quiz.take(first);
  };

  if (opening.table) {
    play(opening);
    return;
  }
  const running = await runningGame();
  if (running && !until.aborted) {
    location.replace(addressOf(running));
  } else {
    host.replaceChildren(el("h1", {}, "Trivia"), new Lobby(opening, requests, guest, play).element);
  }
});

/** The id of this browser's latest game, if it runs and is this player's: nobody else is given its table. */
async function runningGame() {
  const id = inBrowser.get(LATEST);
  if (id && (await get(`/api/games/${id}`)).body.table) {
    return id;
  }
  return undefined;
}
