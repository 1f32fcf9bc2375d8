/** The host's rarer actions, which stand in the menu: rename, copy and cancel. */

import { button } from "../dom.js";

/** @import { Contest } from "./contest.js" */
/** @import { Controls } from "./controls.js" */

export class Management {
  #controls;
  #name = "";
  #inTournament = false;
  #cancel = button("Cancel the contest", () => this.#askToCancel(), { class: "button danger" });

  /** @param {Controls} controls */
  constructor(controls) {
    this.#controls = controls;
    controls.menu.add(
      button("Rename", () => this.#rename(), { class: "button" }),
      button("Make a copy", () => this.#copy(), { class: "button" }),
      this.#cancel,
    );
  }

  /** @param {Contest} contest */
  show({ name, shut, phase, tournament }) {
    this.#name = name;
    this.#inTournament = tournament !== undefined;
    this.#cancel.hidden = shut && phase === "finished";
  }

  #rename() {
    const name = prompt("The new name, of up to 60 characters:", this.#name);
    if (name !== null) {
      this.#controls.ask("rename", { name });
    }
  }

  async #copy() {
    const reply = await this.#controls.ask("copy");
    if (reply?.ok) {
      location.assign(`/contests/${reply.body.code}`);
    }
  }

  #askToCancel() {
    const after = this.#inTournament ? " Nobody gets points for it, and the tournament goes on." : "";
    if (confirm(`Cancel “${this.#name}” for good? It will have no result, and running games are cut off.${after}`)) {
      this.#controls.ask("cancel");
    }
  }
}
