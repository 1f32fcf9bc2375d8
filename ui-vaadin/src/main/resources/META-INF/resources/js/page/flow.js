/** What our scripts need to know of Vaadin Flow's client. */

/** Flow's answer when the session has gone, when another tab has begun a new one since, and when its cookie has gone. */
const SESSION_ENDED = /"meta":\{("sessionExpired":|"appError":\{"caption":(null|"Cookies disabled"))/;

/**
 * @typedef {object} Connection
 * @property {"connected" | "loading" | "reconnecting" | "connection-lost"} state
 * @property {(listener: () => void) => void} addStateChangeListener
 * @property {(listener: () => void) => void} removeStateChangeListener
 */

/** @returns {Connection} */
export function connection() {
  return Reflect.get(window, "Vaadin").connectionState;
}

export function isCutOff() {
  return connection().state === "reconnecting" || connection().state === "connection-lost";
}

/**
 * Whether the server made this element, and not a script of ours. A dialog of the server's makes its own buttons.
 * @param {Element} element
 */
export function isFlows(element) {
  const clients = Object.values(Reflect.get(window, "Vaadin")?.Flow?.clients ?? {});
  return element.matches("[slot=confirm-button]") || clients.some((client) => client.getNodeId?.(element) > 0);
}

/** Gives the page's listeners time to send what an event makes them send. */
export function nextMoment() {
  return new Promise((resolve) => setTimeout(resolve, 20));
}

/**
 * Waits until Flow has the answers to all that it has sent.
 * @param {() => void} [interrupted] called if the connection fails meanwhile
 * @returns {Promise<void>}
 */
export function flowAnswered(interrupted) {
  return new Promise((resolve) => {
    const look = () => {
      if (connection().state === "connected") {
        connection().removeStateChangeListener(look);
        resolve();
      } else if (isCutOff()) {
        interrupted?.();
      }
    };
    connection().addStateChangeListener(look);
    look();
  });
}

/**
 * Flow reloads the page the moment it hears that its session has ended, and has no hook for it. So that answer is kept from it.
 * @param {() => void} listener called instead
 */
export function interceptSessionEnd(listener) {
  window.XMLHttpRequest = class extends XMLHttpRequest {
    constructor() {
      super();
      this.addEventListener("readystatechange", (event) => {
        const isFlowAnswer = this.readyState === this.DONE && this.responseURL.includes("v-r=uidl");
        // Before the first view, loading again would not help: the browser refuses cookies.
        if (isFlowAnswer && hasView() && SESSION_ENDED.test(this.responseText)) {
          event.stopImmediatePropagation();
          listener();
        }
      });
    }
  };
}

export function hasView() {
  return document.querySelector("#outlet > * > *") !== null;
}
