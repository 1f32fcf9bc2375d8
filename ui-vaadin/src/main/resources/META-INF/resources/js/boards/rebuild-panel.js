/** The button that asks for a rebuild, and the progress of the latest one, whoever asked for it. */

import { post } from "../api.js";
import { button, el, say } from "../dom.js";
import { Poll } from "./poll.js";

/** @import { Reply } from "../api.js" */

const ROUTE = "/api/rebuild";
const EVERY_MILLIS = 1000;

class RebuildPanel extends HTMLElement {
  #poll = new Poll(
    () => ROUTE,
    (reply) => this.#show(reply),
    EVERY_MILLIS,
  );
  #start = button("Rebuild", () => this.#rebuild(), { class: "button primary" });
  #bar = el("progress", { max: "100", "aria-label": "Rebuild", hidden: "" });
  #summary = el("span", { role: "status" });

  connectedCallback() {
    this.replaceChildren(this.#start, this.#bar, this.#summary);
    this.#poll.now();
  }

  disconnectedCallback() {
    this.#poll.stop();
  }

  async #rebuild() {
    this.#poll.stop();
    this.#show(await post(ROUTE));
    this.#poll.now();
  }

  /** @param {Reply} reply */
  #show({ body }) {
    const underWay = body.state === "waiting" || body.state === "running";
    this.#start.disabled = underWay;
    this.#bar.hidden = !underWay;
    this.#bar.value = body.percent ?? 0;
    say(this.#summary, body.summary ?? body.detail);
  }
}

customElements.define("rebuild-panel", RebuildPanel);
