/**
 * Says when a polling page is cut off. Vaadin waits for ever for a request that a failing network has swallowed, and sends
 * no other meanwhile, so this also loads the page again when Vaadin has long had no answer although the server is ready.
 */

import { get, UNREACHABLE } from "./api.js";
import { defineElement, say } from "./dom.js";
import { connection } from "./page/flow.js";
import { reloadKeepingInput } from "./page/recovery.js";

const PATIENCE_MILLIS = 10_000;
const RETRY_MILLIS = 2000;

defineElement("poll-watchdog", (host, until) => {
  const flow = connection();
  /** The timer of the wait that is going on; 0 while Vaadin has its answers. */
  let waiting = 0;

  function changed() {
    if (flow.state !== "loading") {
      say(host, flow.state === "connected" ? "" : UNREACHABLE);
    }
    if (flow.state === "connected" || until.aborted) {
      clearTimeout(waiting);
      waiting = 0;
    } else {
      waiting ||= setTimeout(rescue, PATIENCE_MILLIS);
    }
  }

  async function rescue() {
    const wait = waiting;
    const { ok } = await get("/actuator/health/readiness");
    if (wait !== waiting) {
      return;
    }
    if (ok) {
      reloadKeepingInput();
    } else {
      say(host, UNREACHABLE);
      waiting = setTimeout(rescue, RETRY_MILLIS);
    }
  }

  flow.addStateChangeListener(changed);
  until.addEventListener("abort", () => {
    flow.removeStateChangeListener(changed);
    changed();
  });
});
