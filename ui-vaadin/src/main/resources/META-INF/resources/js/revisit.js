/** What a page was showing, kept for the same person's return to it by Back. A reload or a link starts afresh. */

import { inTab } from "./storage.js";

const NAME = "revisits";
const MOST_KEPT = 20;

/** @typedef {{entry: string, person: string, part: string, value: unknown}} Kept */

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if (arrival?.type !== "back_forward" && history.state?.entry) {
  markEntry(undefined);
}

export class Revisit {
  #person;
  #part;

  /**
   * @param {string | undefined} person the id of the player or guest to whom the server gave this page
   * @param {string} part of the page
   */
  constructor(person, part) {
    this.#person = person ?? "";
    this.#part = part;
  }

  /** @returns {any} undefined if nothing was kept here */
  get() {
    return allKept().find((kept) => this.#isHere(kept) && kept.person === this.#person)?.value;
  }

  /** @param {unknown} value undefined to keep nothing */
  set(value) {
    const all = allKept().filter((kept) => !this.#isHere(kept));
    if (value !== undefined) {
      const entry = history.state?.entry ?? markEntry(String(Math.random()));
      all.push({ entry, person: this.#person, part: this.#part, value });
    }
    inTab.set(NAME, all.slice(-MOST_KEPT));
  }

  /** @param {Kept} kept */
  #isHere({ entry, part }) {
    return entry === history.state?.entry && part === this.#part;
  }
}

/** @returns {Kept[]} */
function allKept() {
  return inTab.get(NAME) ?? [];
}

/**
 * The browser's history gets only a mark, because logging out cannot clear it.
 * @param {string | undefined} entry
 */
function markEntry(entry) {
  history.replaceState({ ...history.state, entry }, "");
  return entry;
}
