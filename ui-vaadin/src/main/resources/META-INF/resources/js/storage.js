/** Small JSON values in the browser's storage. That can be full, forbidden or damaged; a page then goes on without. */

export class JsonStorage {
  #storage;

  /** @param {() => Storage} storage even naming it can throw */
  constructor(storage) {
    this.#storage = storage;
  }

  /**
   * @param {string} name
   * @returns {any} undefined if there is none
   */
  get(name) {
    return this.#quietly((storage) => JSON.parse(storage.getItem(`typeathon.${name}`) ?? "null") ?? undefined);
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  set(name, value) {
    this.#quietly((storage) => storage.setItem(`typeathon.${name}`, JSON.stringify(value)));
  }

  /** @param {string} name */
  remove(name) {
    this.#quietly((storage) => storage.removeItem(`typeathon.${name}`));
  }

  /** @param {(storage: Storage) => unknown} use */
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
