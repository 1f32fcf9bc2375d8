/** What becomes of a browser's stored values when it passes from one person to the next. */

import { goesBy, isPlayer } from "./person.js";

/** @import { JsonStorage } from "../storage.js" */
/** @import { Person } from "./person.js" */

export const BACKLOG_PREFIX = "keys.";
/** What `page/recovery.js` takes over a reload. */
export const CARRIED = "carried";

/**
 * What tells nothing of a person, and stays. Any other value is taken to be personal.
 * @type {Record<string, (value: any) => unknown>}
 */
const SETTINGS = {
  choice: (choice) => ({ ...choice, text: undefined, keys: undefined }),
  "bomb.pack": (pack) => pack,
  // The keys of a game that anyone can watch once they arrive. Closing the tab may have ended their player's login.
  "bomb.unsent": (games) => games,
  "trivia.muted": (muted) => muted,
};

/**
 * @typedef {object} Handover
 * @property {boolean} loggedOut whether the tab's last page was a player's, and this one is a visitor's
 * @property {boolean} [inputLost] whether the last person's form or press came to nothing
 * @property {"held" | "returned" | "lost"} [keys] what became of keys that the server has not had
 */

/**
 * @param {JsonStorage} browser
 * @param {Person} person
 */
export function handOverBrowser(browser, person) {
  const last = browser.get("person");
  if (last && !goesBy(person, last.id)) {
    keepOnlySettings(browser);
  }
  browser.set("person", person);
}

/** @param {JsonStorage} browser */
export function keepOnlySettings(browser) {
  for (const [name, value] of Object.entries(browser.takeAll())) {
    browser.set(name, name === "person" ? value : SETTINGS[name]?.(value));
  }
}

/**
 * Whether another page has found someone else at this browser since.
 * @param {JsonStorage} browser
 * @param {Person} person
 */
export function hasChangedHands(browser, person) {
  const now = browser.get("person");
  return now?.guests !== undefined && !goesBy(now, person.id) && (isPlayer(now.id) || isPlayer(person.id));
}

/**
 * A player whose login ends in mid-game has the tab's values held for them, until the next login in this tab.
 * @param {JsonStorage} tab
 * @param {Person} person
 * @returns {Handover}
 */
export function handOverTab(tab, person) {
  const last = String(tab.get("person") ?? person.id);
  let held = tab.get("held");
  /** @type {Handover["keys"]} */
  let keys = tab.get("keysLost") ? "lost" : undefined;
  let inputLost = false;
  tab.remove("held");
  tab.remove("keysLost");
  if (!goesBy(person, last)) {
    const { [CARRIED]: carried, ...values } = tab.takeAll();
    inputLost = Boolean(carried?.undone || carried?.fields?.some((/** @type {any} */ field) => field.value !== ""));
    if (isPlayer(last) && Object.keys(values).some((name) => name.startsWith(BACKLOG_PREFIX))) {
      held = { id: last, values };
    } else if (hasUnsentKeys(values)) {
      keys = "lost";
    }
  }
  if (held?.id === person.id) {
    for (const [name, value] of Object.entries(held.values)) {
      tab.set(name, value);
    }
    keys = "returned";
  } else if (held) {
    const isAwaited = !isPlayer(person.id);
    tab.set("held", isAwaited ? held : undefined);
    if (hasUnsentKeys(held.values)) {
      keys = isAwaited ? "held" : "lost";
    }
  }
  tab.set("person", person.id);
  return { loggedOut: isPlayer(last) && !isPlayer(person.id), inputLost, keys };
}

/**
 * Empties the tab of someone who logs out. The next page tells them of any keys that went with it.
 * @param {JsonStorage} tab
 * @param {boolean} keysSent whether the server has all of this person's keys
 */
export function emptyTab(tab, keysSent) {
  const { held } = tab.takeAll();
  tab.set("keysLost", !keysSent || hasUnsentKeys(held?.values ?? {}) || undefined);
}

/** @param {Record<string, any>} values */
function hasUnsentKeys(values) {
  return Object.entries(values).some(([name, backlog]) => name.startsWith(BACKLOG_PREFIX) && backlog?.keys?.length > 0);
}
