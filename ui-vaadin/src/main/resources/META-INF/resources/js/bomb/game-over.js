/** GAME OVER. The game's id stands in the address meanwhile, so that a reload, or Back from the replay, returns here. */

import { el, say } from "../dom.js";
import { awaitingReview, whyFlagged } from "../review.js";
import { inTab } from "../storage.js";
import { invitation } from "../typing/remarks.js";
import { YES_OR_NO } from "./panel.js";

/** @import { Delivery } from "./delivery.js" */
/** @import { LiveGame } from "./live-game.js" */
/** @import { Panel } from "./panel.js" */

const MID_WORD_MILLIS = 900;
const SHOWN = "bomb.result";

/** The game whose result the address names, if it was this person's. The address outlives a login, and the tab's values do not. */
export function resultInAddress() {
  const id = new URLSearchParams(location.search).get("game");
  return id !== null && id === inTab.get(SHOWN) ? id : undefined;
}

/**
 * @param {Panel} panel
 * @param {LiveGame} live one that is over
 * @param {boolean} guest
 */
export async function askToPlayAgain(panel, live, guest) {
  const { raid, millis } = live.look();
  const { score, defused } = raid.at(millis);
  const { delivery } = live;
  const notice = el("p", { class: "bomb-notice", role: "status" });
  const replay = el("a", { href: `/games/${live.id}`, "router-ignore": "" }, "Watch the replay");
  const afterwards = el("div", {}, el("p", {}, replay), guest ? invitation() : "");
  const show = async () => {
    say(notice, standingOf(delivery));
    const stuck = delivery.warning !== "";
    notice.classList.toggle("alarm", stuck);
    afterwards.hidden = stuck;
    // It has its room while the score is being sent, so that the buttons stay where they are.
    afterwards.style.visibility = delivery.recorded ? "" : "hidden";
    if (delivery.review === "pending") {
      say(notice, standingOf(delivery, await whyFlagged(live.id)));
    }
  };
  delivery.addEventListener("change", show);
  show();
  inTab.set(SHOWN, live.id);
  history.replaceState(history.state, "", `${location.pathname}?game=${live.id}`);
  const again = await panel.choose("GAME OVER", YES_OR_NO, {
    above: [el("p", {}, `Score ${score}, bombs defused ${defused}`), notice, el("p", {}, "Play again? (y/n)")],
    below: [afterwards],
    escape: false,
    deafMillis: MID_WORD_MILLIS,
  });
  history.replaceState(history.state, "", location.pathname);
  return again;
}

/**
 * @param {Delivery} delivery
 * @param {string} [why] it awaits review
 */
function standingOf({ recorded, review = "", warning }, why) {
  const doubt = { pending: awaitingReview(why), voided: "This game has been voided, so it is on no board." };
  return recorded
    ? `Your score is recorded. ${Reflect.get(doubt, review) ?? ""}`.trim()
    : warning || "Sending your score…";
}
