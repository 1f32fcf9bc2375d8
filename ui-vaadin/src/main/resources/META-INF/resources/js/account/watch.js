/** Keeps a page true to the browser's login: says when that has ended, and never shows one person's page to the next. */

import { get, onLoginChange } from "../api.js";
import { el } from "../dom.js";
import { sendBacklogs } from "../keys/leftovers.js";
import { showNotice } from "../page/notice.js";
import { handover, inBrowser } from "../storage.js";
import { hasChangedHands } from "./handover.js";
import { hidePage, logOut } from "./log-out.js";
import { LOGIN_CHANGES } from "./login-change.js";
import { person, refusedLogin } from "./person.js";

export function watchLogin() {
  tellOnArrival();
  onLoginChange(tell);
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("[data-log-out]")) {
      logOut();
    } else if (target instanceof Element && target.closest("a[download]")) {
      // A browser does not show why a download was refused.
      askServer();
    }
  });
  addEventListener("storage", reloadIfAnothers);
  addEventListener("pageshow", ({ persisted }) => persisted && reloadIfAnothers());
  document.addEventListener("visibilitychange", () => document.hidden || askServer());
}

function tellOnArrival() {
  const change = refusedLogin || (handover.loggedOut || handover.keys === "held" ? "ended" : "");
  if (handover.keys === "returned") {
    sendBacklogs();
  }
  if (change) {
    tell(change);
  } else if (losses().length > 0) {
    showNotice(losses().join(" "));
  }
}

/** What the tab's last page could not pass on to this one. */
function losses() {
  return [
    handover.inputLost && "What was being entered on the last page was not saved.",
    handover.keys === "held" && "This tab keeps the last keys of your game until you are back in it.",
    handover.keys === "lost" &&
      "The last keys of a game in this tab could not be sent before its player left, and were not saved.",
  ].filter(Boolean);
}

/** @param {string} change empty once the login is back */
function tell(change) {
  if (change) {
    const sentences = [LOGIN_CHANGES[change], ...losses()].join(" ");
    showNotice(el("span", { "data-login": change }, `${sentences} `, ...waysOn(change)));
  } else {
    document.querySelector(".page-notice:has([data-login])")?.remove();
  }
}

/** @param {string} change */
function waysOn(change) {
  const again = el("a", { "router-ignore": "", href: "" }, change === "ended" ? "Log in again" : "Load the page again");
  // A page may change its address after the notice is up, as when it is sent on to the login.
  const aim = () => {
    const here = location.pathname + location.search;
    const atDoor = /^\/(login|register)$/.test(location.pathname);
    const logIn = atDoor ? `/login${location.search}` : `/login?${new URLSearchParams({ next: here })}`;
    again.href = change === "ended" ? logIn : here;
  };
  aim();
  again.addEventListener("click", aim);
  const leave = el("button", { type: "button", class: "button", "data-log-out": "" }, "Log out");
  const warning = " If you have no password, logging out loses your way back in.";
  return change === "suspended" ? [again, " ", leave, warning] : [again];
}

/** Any reply tells of the login. */
function askServer() {
  get("/actuator/health/liveness");
}

function reloadIfAnothers() {
  if (hasChangedHands(inBrowser, person)) {
    hidePage();
    inBrowser.seal();
    location.reload();
  }
}
