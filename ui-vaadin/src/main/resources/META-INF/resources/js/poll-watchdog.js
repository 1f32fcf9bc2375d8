/**
 * Says when a polling page is cut off. Vaadin waits for ever for a request that a failing network has swallowed, and sends
 * no other meanwhile, so this also loads the page again when Vaadin has long had no answer although the server is ready.
 */

import { get } from "./api.js";
import { defineElement, say } from "./dom.js";

const PATIENCE_MILLIS = 10_000;
const RETRY_MILLIS = 2000;
const UNREACHABLE = "The server cannot be reached.";

/**
 * @typedef {object} ConnectionState
 * @property {string} state
 * @property {(listener: () => void) => void} addStateChangeListener
 * @property {(listener: () => void) => void} removeStateChangeListener
 */

defineElement("poll-watchdog", (host, until) => {
  /** @type {ConnectionState} */
  const connection = Reflect.get(window, "Vaadin").connectionState;
  /** The timer of the wait that is going on; 0 while Vaadin has its answers. */
  let waiting = 0;

  function changed() {
    if (connection.state !== "loading") {
      say(host, connection.state === "connected" ? "" : UNREACHABLE);
    }
    if (connection.state === "connected" || until.aborted) {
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
      location.reload();
    } else {
      say(host, UNREACHABLE);
      waiting = setTimeout(rescue, RETRY_MILLIS);
    }
  }

  connection.addStateChangeListener(changed);
  until.addEventListener("abort", () => {
    connection.removeStateChangeListener(changed);
    changed();
  });
});
