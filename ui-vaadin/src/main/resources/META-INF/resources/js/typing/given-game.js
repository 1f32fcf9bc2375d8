/**
 * `<typing-game data-game="ID">` plays a game that has been created already, such as a contest's. It counts down to a
 * race's signal, goes on where it was after a reload, and fires `game-ended` when the server has ended the game. The
 * page needs css/typing.css. Until it is given `data-game`, it only asks a phone to open its keyboard.
 */

import { get } from "../api.js";
import { defineElement } from "../dom.js";
import { isPassing } from "../keys/queue.js";
import { whyAbandoned } from "./abandoned.js";
import { clockAfterCountdown, untilTextIsDue } from "./countdown.js";
import { GamePanel } from "./game-panel.js";

const RETRY_MILLIS = 1000;

/**
 * @param {HTMLElement} host
 * @param {GamePanel} panel
 * @param {AbortSignal} until
 * @param {boolean} [waited] whether this page has been counting down to the signal
 */
async function open(host, panel, until, waited = false) {
  const reply = await get(`/api/games/${host.dataset.game}`);
  const game = reply.body;
  const announceEnd = () => host.dispatchEvent(new CustomEvent("game-ended", { bubbles: true }));
  if (until.aborted) {
    return;
  }
  panel.showCountdown(0);
  if (!reply.ok && isPassing(reply)) {
    panel.notify(game.detail, true);
    setTimeout(() => open(host, panel, until, waited), RETRY_MILLIS);
  } else if (!reply.ok) {
    panel.showOver(game.detail);
  } else if (game.textIn) {
    panel.notify("");
    panel.askForKeyboard();
    panel.focus();
    await untilTextIsDue(game, (seconds) => panel.showCountdown(seconds));
    open(host, panel, until, true);
  } else if (game.status === "running" && game.text) {
    const clock = waited ? clockAfterCountdown(game.clock) : game.clock;
    panel.askForKeyboard();
    panel.play({ ...game, clock }, { onScored: announceEnd, onFailure: announceEnd });
    requestAnimationFrame(() => panel.focus());
  } else if (game.status === "finished" && game.result) {
    panel.showFinished(game, game);
  } else {
    panel.showOver(game.status === "running" ? "This game is another player's." : whyAbandoned(game.reason));
  }
}

defineElement("typing-game", (host, until) => {
  const panel = new GamePanel(until);
  host.replaceChildren(panel.element);
  until.addEventListener("abort", () => panel.clear());
  if (host.dataset.game) {
    open(host, panel, until);
  } else {
    panel.askForKeyboard();
    new MutationObserver(() => open(host, panel, until)).observe(host, { attributeFilter: ["data-game"] });
  }
});
