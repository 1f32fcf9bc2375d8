/** Follows a tournament and its table, and sends its organiser's requests. */

import { get, post } from "../api.js";
import { Poll } from "../boards/poll.js";

/** @import { Table, Tournament } from "./tournament.js" */

/**
 * @typedef {object} Follower
 * @property {(tournament: Tournament, table: Table) => unknown} show
 * @property {(problem: string) => void} fail
 * @property {() => Record<string, string>} query which rows of the table it wants
 * @property {(tournament: Tournament | undefined) => number} pause until the next request
 * @property {boolean} [joins] whether it needs the table anew when someone has joined
 */

export class Feed {
  #path;
  #follower;
  #poll;
  /** @type {Tournament | undefined} */
  #latest;
  /** @type {{key: string, reply: ReturnType<typeof get>} | undefined} */
  #table;
  /** @type {Promise<void> | undefined} */
  #showing;

  /**
   * @param {string} code
   * @param {Follower} follower
   * @param {AbortSignal} until
   */
  constructor(code, follower, until) {
    this.#path = `/api/tournaments/${code}`;
    this.#follower = follower;
    this.#poll = new Poll(
      () => this.#path,
      (reply) => {
        this.#showing = reply.ok ? this.#show(reply.body) : void follower.fail(reply.body.detail);
      },
      () => follower.pause(this.#latest),
      until,
    );
  }

  /** Settles when the follower has been shown what is true now. */
  async now() {
    await this.#poll.now();
    await this.#showing;
  }

  /**
   * @param {string} action
   * @param {object} [body]
   * @param {RequestInit} [options]
   * @returns {Promise<string>} why it was refused, or nothing
   */
  async ask(action, body, options) {
    const reply = await post(`${this.#path}/${action}`, body, options);
    await this.now();
    return reply.ok ? "" : reply.body.detail;
  }

  /** @param {Tournament} tournament */
  async #show(tournament) {
    this.#latest = tournament;
    const query = String(new URLSearchParams(this.#follower.query()));
    // A room that is filling up would otherwise ask for the table at every join.
    const quiet = !this.#follower.joins && ["lobby", "playing"].includes(tournament.phase);
    const key = `${query} ${quiet ? `${tournament.stage} ${tournament.hidden}` : tournament.revision}`;
    if (this.#table?.key !== key) {
      this.#table = { key, reply: get(`${this.#path}/standings?${query}`) };
    }
    const asked = this.#table;
    const reply = await asked.reply;
    if (!reply.ok) {
      asked.key = "";
      this.#follower.fail(reply.body.detail);
    } else if (asked === this.#table) {
      await this.#follower.show(this.#latest, reply.body);
    }
  }
}
