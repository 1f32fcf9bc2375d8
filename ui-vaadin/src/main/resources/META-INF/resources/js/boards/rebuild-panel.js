/** The button that asks for a rebuild, and the progress of the latest one, whoever asked for it. */

import { post } from "../api.js";
import { button, defineElement, el, say } from "../dom.js";
import { Poll } from "./poll.js";

/** @import { Reply } from "../api.js" */

const ROUTE = "/api/rebuild";
const EVERY_MILLIS = 1000;

defineElement("rebuild-panel", (host, until) => {
  const poll = new Poll(() => ROUTE, show, EVERY_MILLIS);
  const start = button("Rebuild", rebuild, { class: "button primary" });
  const bar = el("progress", { max: "100", "aria-label": "Rebuild", hidden: "" });
  const summary = el("span", { role: "status" });

  async function rebuild() {
    poll.stop();
    show(await post(ROUTE));
    poll.now();
  }

  /** @param {Reply} reply */
  function show({ body }) {
    const underWay = body.state === "waiting" || body.state === "running";
    start.disabled = underWay;
    bar.hidden = !underWay;
    bar.value = body.percent ?? 0;
    say(summary, body.summary ?? body.detail);
  }

  host.replaceChildren(start, bar, summary);
  until.addEventListener("abort", () => poll.stop());
  poll.now();
});
