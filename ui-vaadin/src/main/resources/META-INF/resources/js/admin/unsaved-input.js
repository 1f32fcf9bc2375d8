/** `<unsaved-input>`: once something is typed into its parent, the browser asks before Back or a reload takes that away. */

import { CARRIED } from "../account/handover.js";
import { defineElement } from "../dom.js";
import { inTab } from "../storage.js";

defineElement("unsaved-input", (mark, signal) => {
  let typed = false;
  mark.parentElement?.addEventListener("input", () => (typed = true), { signal });
  // The reload after an ended session carries the input over.
  const isAtStake = () => typed && mark.checkVisibility() && !inTab.get(CARRIED);
  addEventListener("beforeunload", (event) => isAtStake() && event.preventDefault(), { signal });
});
