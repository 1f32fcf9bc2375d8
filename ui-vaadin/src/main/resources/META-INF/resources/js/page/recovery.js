/**
 * A page can outlive its Vaadin session: the server restarts, or nobody touches it for half an hour. It then has to be loaded
 * again. This carries the input over, and repeats the press that found the session gone, or says that it could not.
 */

import { CARRIED } from "../account/handover.js";
import { get } from "../api.js";
import { el } from "../dom.js";
import { inTab } from "../storage.js";
import { changedFields, refill, watchFields } from "./fields.js";
import { connection, flowAnswered, hasView, interceptSessionEnd, isFlows, nextMoment } from "./flow.js";
import { noticeShown, showNotice } from "./notice.js";

const RETRY_MILLIS = 2000;
const TYPING_PAUSE_MILLIS = 1000;
const STAYING_MILLIS = 5000;
/** On a busy computer the router asks the server so long after a link's click that the click seems answered. */
const ROUTER_MILLIS = 5000;
/** What is carried over is for the reload that follows at once, and not for whoever opens the tab later. */
const FRESH_MILLIS = 60_000;

/**
 * @typedef {import("./double-press.js").Press} Press
 * @typedef {object} Carried
 * @property {number} at
 * @property {string} page
 * @property {import("./fields.js").Entry[]} fields
 * @property {boolean} undone whether something that the person did has had no effect
 * @property {boolean} uncertain whether it may have had its effect after all
 * @property {string} [resend] the label of the button to press again
 */

/** @type {Press | undefined} the last on something of Flow's */
let press;
let pressedAt = 0;
let ended = false;
let reloading = false;
let uploading = false;
let pause = 0;

export function recoverFromEndedSessions() {
  /** @type {Carried | undefined} */
  const carried = inTab.get(CARRIED);
  inTab.remove(CARRIED);
  if (carried && Date.now() - carried.at < FRESH_MILLIS) {
    resume(carried);
  }
  watchFields((field) => ended && goOnAfter(field));
  addEventListener("upload-request", () => (uploading = true), true);
  addEventListener("upload-success", () => (uploading = false), true);
  interceptSessionEnd(() => {
    ended = true;
    if (press?.answered === false || uploading || !document.activeElement?.closest(".form, [slot=input]")) {
      goOn();
    } else {
      // A reload now would swallow the next keys, so the person finishes first.
      connection().state = "connected";
      goOnAfter(document.activeElement);
    }
  });
}

/** @param {Press} made */
export function notePress(made) {
  if (isFlows(made.control)) {
    press = made;
    pressedAt = performance.now();
    if (ended) {
      goOn();
    }
  }
}

/**
 * Text in a form waits for the form's button. A choice or a search needs the server, to show what follows from it.
 * @param {Element} field
 */
function goOnAfter(field) {
  clearTimeout(pause);
  if (!field.closest(".form") || field.matches("vaadin-select, vaadin-radio-group")) {
    pause = setTimeout(goOn, field.closest(".form") ? 0 : TYPING_PAUSE_MILLIS);
  }
}

function goOn() {
  const isPending = press?.answered === false || performance.now() - pressedAt < ROUTER_MILLIS;
  const link = isPending ? press?.target.closest("a") : null;
  if (!link) {
    reloadKeepingInput();
  } else if (!link.hasAttribute("router-ignore")) {
    location.assign(link.href);
  }
}

export async function reloadKeepingInput() {
  if (reloading) {
    return;
  }
  reloading = true;
  const waiting = press?.answered === false ? press : undefined;
  while (!(await get("/actuator/health/liveness")).ok) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLIS));
  }
  const uncertain = waiting !== undefined && (waiting.interrupted || !ended);
  /** @type {Carried} */
  const carried = {
    at: Date.now(),
    page: pageAndPerson(),
    fields: changedFields(),
    undone: waiting !== undefined || uploading,
    uncertain,
    resend: waiting && !uncertain ? resendable(waiting) : undefined,
  };
  inTab.set(CARRIED, carried);
  location.reload();
  setTimeout(staySoFar, STAYING_MILLIS);
}

/** A page may ask before it goes, and nothing tells it that the answer was to stay. */
function staySoFar() {
  reloading = false;
  const again = el("a", { href: location.href, "router-ignore": "" }, "Load the page again");
  showNotice("This page cannot ask the server for anything until it is loaded again. ", again);
}

/**
 * A form's fields say all that its button means. Another button may by now stand beside another player or game.
 * @param {Press} waiting
 */
function resendable({ target, control }) {
  const inForm = control.matches(".form") && target.matches("input, .primary");
  return (
    (inForm ? control.querySelector(":scope > .primary") : target.closest("[data-resend]"))?.textContent ?? undefined
  );
}

function pageAndPerson() {
  return `${location.href} ${document.querySelector(".nav-account")?.textContent}`;
}

/** @param {Carried} carried */
async function resume({ page, fields, undone, uncertain, resend }) {
  // An impatient click must not send the form while it is half filled.
  document.body.inert = resend !== undefined;
  while (!hasView()) {
    await nextMoment();
  }
  await flowAnswered();
  const isSamePage = page === pageAndPerson();
  const lost = isSamePage ? await refill(fields) : fields;
  document.body.inert = false;
  const [again, twin] = [...document.querySelectorAll("button")].filter(
    (button) => button.textContent === resend && !button.closest("[hidden]"),
  );
  if (isSamePage && lost.length === 0 && again && !twin) {
    // With a count, so that it is a press which the person's own next click would only repeat.
    again.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
  } else if (undone || lost.length > 0) {
    const outcome = uncertain
      ? "Your last action may not have been carried out. Check, and repeat it if need be."
      : "Your last action was not carried out. Please repeat it.";
    const labels = lost.map((entry) => `“${entry.label}”`).join(", ");
    showNotice(
      ["The page had to be loaded again.", undone && outcome, labels && `What you put in ${labels} could not be kept.`]
        .filter(Boolean)
        .join(" "),
      " ",
      ...noticeShown(),
    );
  }
}
