/** Logging out, which needs no session, and holds even if the server cannot be reached. */

import { post } from "../api.js";
import { el } from "../dom.js";
import { allBacklogs } from "../keys/backlog.js";
import { sendBacklogs } from "../keys/leftovers.js";
import { showNotice } from "../page/notice.js";
import { inBrowser, inTab } from "../storage.js";
import { emptyTab, keepOnlySettings } from "./handover.js";

/** How long unsent keys may hold it up. */
const PATIENCE_MILLIS = 3000;
/** As long as the longest login. */
const MARK_SECONDS = 30 * 24 * 3600;

let leaving = false;

export async function logOut() {
  if (!leaving) {
    leaving = true;
    hidePage();
    // The keys need the login, but whoever closes the tab meanwhile must not keep it.
    const cutShort = () => forget(allBacklogs().every(([, { keys }]) => keys.length === 0));
    addEventListener("pagehide", cutShort);
    const keysSent = await sendBacklogs(AbortSignal.timeout(PATIENCE_MILLIS));
    removeEventListener("pagehide", cutShort);
    await leave(keysSent);
  }
}

/** The games of a deleted account are gone, and take no more keys. */
export function leaveErased() {
  hidePage();
  return leave(true);
}

/** Its person has left, so it no longer asks before it goes either: whoever answered would keep it. */
export function hidePage() {
  document.getElementById("outlet")?.setAttribute("hidden", "");
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), true);
}

/** @param {boolean} keysSent */
function forget(keysSent) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `typeathon-logged-out=1; Path=/; Max-Age=${MARK_SECONDS}; SameSite=Lax`;
  emptyTab(inTab, keysSent);
  inTab.seal();
  keepOnlySettings(inBrowser);
}

/** @param {boolean} keysSent */
async function leave(keysSent) {
  forget(keysSent);
  showNotice("You are logged out.");
  const { ok } = await post("/api/logout");
  // This makes the other tabs reload, so it waits until the cookies are gone.
  inBrowser.set("person", { id: "", guests: [] });
  inBrowser.seal();
  if (ok) {
    location.replace("/");
  } else {
    showNotice(
      `You are logged out. The server cannot be reached${keysSent ? "" : ", so the last keys of a game were not saved"}. `,
      el("a", { href: "/", "router-ignore": "" }, "Go to the first page"),
    );
  }
}
