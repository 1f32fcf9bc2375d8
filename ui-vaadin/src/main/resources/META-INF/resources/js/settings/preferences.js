/**
 * A person's settings. They stand as data attributes on the root element, where the server writes them and the style
 * sheets read them. `preferences-changed` on the document tells of each change.
 */

import { person } from "../account/person.js";
import { post } from "../api.js";

/** @typedef {{textSize: string, theme: string, layout: string, liveWpm: boolean}} Preferences */

export const PREFERENCES_CHANGED = "preferences-changed";

const otherTabs = new BroadcastChannel(`typeathon.settings.${person.id}`);
/** @type {Partial<Preferences>} What the server has yet to acknowledge. */
let unsaved = {};
/** @type {Promise<unknown>} One request at a time, so that the last choice is the one that is kept. */
let saving = Promise.resolve();

/** @returns {Preferences} */
export function preferences() {
  const { textSize = "normal", theme = "device", layout = "qwerty", liveWpm } = document.documentElement.dataset;
  return { textSize, theme, layout, liveWpm: liveWpm === "true" };
}

/**
 * Takes effect at once, and is then saved, with any earlier change that could not be.
 * @param {Partial<Preferences>} change
 * @returns {Promise<string | undefined>} why it is not saved, if it is not
 */
export function choose(change) {
  apply(change);
  otherTabs.postMessage(change);
  unsaved = { ...unsaved, ...change };
  const saved = saving.then(save);
  saving = saved;
  return saved;
}

export function followOtherTabs() {
  otherTabs.addEventListener("message", ({ data }) => apply(data));
}

async function save() {
  const sent = unsaved;
  // The page may be left straight after a choice.
  const reply = await post("/api/account/settings", sent, { keepalive: true });
  if (reply.ok && unsaved === sent) {
    unsaved = {};
  }
  return reply.ok ? undefined : reply.body.detail;
}

/** @param {Partial<Preferences>} change */
function apply(change) {
  Object.assign(document.documentElement.dataset, change);
  document.dispatchEvent(new Event(PREFERENCES_CHANGED));
}
