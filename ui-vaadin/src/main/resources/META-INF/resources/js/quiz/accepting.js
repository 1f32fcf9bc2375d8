/** The host's word that a typed answer is right after all. */

import { post } from "../api.js";
import { el, say } from "../dom.js";

/** @import { Feed } from "./feed.js" */

export class Accepting {
  problem = el("p", { class: "quiz-problem", role: "alert" });
  #path;
  #feed;

  /**
   * @param {string} path the contest's, in the API
   * @param {Feed} feed
   */
  constructor(path, feed) {
    this.#path = path;
    this.#feed = feed;
  }

  /**
   * What the buttons beside one question's answers do. It asks first, because the chips cannot be taken back.
   * @param {number} number
   * @returns {(text: string) => Promise<void>}
   */
  of(number) {
    say(this.problem, "");
    return async (text) => {
      if (confirm(`Accept “${text}” for all who gave it? This cannot be undone.`)) {
        const reply = await post(`${this.#path}/trivia/accept`, { number, text });
        say(this.problem, reply.ok ? "" : reply.body.detail);
        await this.#feed.now();
      }
    };
  }
}
