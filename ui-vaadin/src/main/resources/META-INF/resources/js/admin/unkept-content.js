/**
 * One-time passwords and an upload's preview are on the page alone, and go with it. The browser keeps only a sentence that
 * says so, for the next visit to the same address.
 */

import { defineElement } from "../dom.js";
import { showNotice } from "../page/notice.js";
import { inTab } from "../storage.js";

const name = () => `lost ${location.pathname}`;

const lost = inTab.get(name());
inTab.remove(name());
if (typeof lost === "string") {
  showNotice(lost);
}

defineElement("unkept-content", (mark, signal) => {
  let ask = mark.hasAttribute("data-ask");
  addEventListener("afterprint", () => (ask = false), { signal });
  addEventListener("beforeunload", (event) => ask && event.preventDefault(), { signal });
  addEventListener("pagehide", () => inTab.set(name(), mark.dataset.ifLost), { signal });
});
