/**
 * `<typing-game data-game="ID">` plays a game that has been created already, such as a contest's. It counts down to a
 * race's signal, goes on where it was after a reload, and fires `game-ended` when the server has ended the game. The
 * page needs css/typing.css. Until it is given `data-game`, it only asks a phone to open its keyboard.
 */

import { get } from "../api.js";
import { defineElement } from "../dom.js";
import { isPassing } from "../keys/queue.js";
import { Booth } from "./booth.js";
import { clockAfterCountdown, untilTextIsDue } from "./countdown.js";
import { Result } from "./result.js";

const RETRY_MILLIS = 1000;

/**
 * @param {HTMLElement} host
 * @param {Booth} booth
 * @param {AbortSignal} until
 * @param {boolean} [waited] whether this page has been counting down to the signal
 */
async function open(host, booth, until, waited = false) {
  const reply = await get(`/api/games/${host.dataset.game}`);
  const game = reply.body;
  const announceEnd = () => host.dispatchEvent(new CustomEvent("game-ended", { bubbles: true }));
  if (until.aborted) {
    return;
  }
  booth.showCountdown(0);
  if (!reply.ok) {
    booth.notify(game.detail, true);
    if (isPassing(reply)) {
      setTimeout(() => open(host, booth, until, waited), RETRY_MILLIS);
    }
  } else if (game.textIn) {
    booth.notify("");
    booth.askForKeyboard();
    booth.focus();
    await untilTextIsDue(game, (seconds) => booth.showCountdown(seconds));
    open(host, booth, until, true);
  } else if (game.status === "running" && game.text) {
    const clock = waited ? clockAfterCountdown(game.clock) : game.clock;
    booth.askForKeyboard();
    booth.play({ ...game, clock }, { onScored: announceEnd, onFailure: announceEnd });
    requestAnimationFrame(() => booth.focus());
  } else if (game.status === "finished" && game.result) {
    const result = new Result(game);
    result.show(game);
    booth.showResult(result);
  } else {
    booth.notify(game.status === "running" ? "This game is another player's." : "This game is over.", true);
  }
}

defineElement("typing-game", (host, until) => {
  const booth = new Booth(until);
  host.replaceChildren(booth.element);
  until.addEventListener("abort", () => booth.clear());
  if (host.dataset.game) {
    open(host, booth, until);
  } else {
    booth.askForKeyboard();
    new MutationObserver(() => open(host, booth, until)).observe(host, { attributeFilter: ["data-game"] });
  }
});
