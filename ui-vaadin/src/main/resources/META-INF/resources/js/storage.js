/**
 * Small JSON values in the browser's storage. That can be full, forbidden or damaged; a page then goes on without.
 * They belong to whoever is at the browser, and are cleared before a page of the next person's can read them.
 */

import { handOverBrowser, handOverTab } from "./account/handover.js";
import { person } from "./account/person.js";

const PREFIX = "typeathon.";

export class JsonStorage {
  #storage;
  #sealed = false;

  /** @param {() => Storage} storage even naming it can throw */
  constructor(storage) {
    this.#storage = storage;
  }

  /**
   * @param {string} name
   * @returns {any} undefined if there is none
   */
  get(name) {
    return this.#quietly((storage) => JSON.parse(storage.getItem(PREFIX + name) ?? "null") ?? undefined);
  }

  /**
   * @param {string} name
   * @param {unknown} value undefined removes it
   */
  set(name, value) {
    if (value === undefined) {
      this.remove(name);
    } else if (!this.#sealed) {
      this.#quietly((storage) => storage.setItem(PREFIX + name, JSON.stringify(value)));
    }
  }

  /** @param {string} name */
  remove(name) {
    this.#quietly((storage) => storage.removeItem(PREFIX + name));
  }

  /** @returns {Record<string, any>} */
  all() {
    /** @type {string[]} */
    const keys = this.#quietly((storage) => Object.keys(storage)) ?? [];
    const names = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    return Object.fromEntries(names.map((name) => [name, this.get(name)]));
  }

  /** Removes every value, and returns them. */
  takeAll() {
    const values = this.all();
    for (const name of Object.keys(values)) {
      this.remove(name);
    }
    return values;
  }

  /** Stores nothing more, because this page's person has left. */
  seal() {
    this.#sealed = true;
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   */
  #quietly(use) {
    try {
      return use(this.#storage());
    } catch {
      return undefined;
    }
  }
}

/** Outlives a reload. */
export const inTab = new JsonStorage(() => sessionStorage);

/** Outlives the visit. */
export const inBrowser = new JsonStorage(() => localStorage);

/** @type {import("./account/handover.js").Handover} */
export const handover = person.id ? handOverTab(inTab, person) : { loggedOut: false };

if (person.id) {
  handOverBrowser(inBrowser, person);
}
