/**
 * One-time passwords and an upload's preview are on the page alone, and go with it. The browser keeps only a sentence that
 * says so, for the next visit to the same address.
 */

import { defineElement } from "../dom.js";
import { noticeShown, showNotice } from "../page/notice.js";
import { inTab } from "../storage.js";

const name = () => `lost ${location.pathname}`;

const lost = inTab.get(name());
inTab.remove(name());
if (typeof lost === "string") {
  showNotice(...noticeShown(), lost);
}

defineElement("unkept-content", (mark, signal) => {
  let ask = mark.hasAttribute("data-ask");
  // Flow takes nothing out of an element that it hides, so what has been dealt with can still be on the page.
  const isShown = () => !mark.parentElement?.closest("[hidden]");
  addEventListener("afterprint", () => (ask = false), { signal });
  addEventListener("beforeunload", (event) => ask && isShown() && event.preventDefault(), { signal });
  addEventListener("pagehide", () => isShown() && inTab.set(name(), mark.dataset.ifLost), { signal });
  // Back can bring the page out of the browser's cache, with all that was on it.
  addEventListener("pageshow", () => inTab.remove(name()), { signal });
});
