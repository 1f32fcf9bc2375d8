/** A message about the page as a whole, which stays until it is closed. It needs no session, as Flow's notifications do. */

import { button, el } from "../dom.js";

/**
 * Takes the place of an earlier one.
 * @param {...(Node | string)} content
 */
export function showNotice(...content) {
  const close = button("Close", () => notice.remove(), { class: "button" });
  const notice = el("div", { class: "page-notice", role: "alert" }, el("p", {}, ...content), close);
  document.querySelector(".page-notice")?.remove();
  document.body.prepend(notice);
}

/** What the notice says now, for a second message about the same reload to keep. */
export function noticeShown() {
  return [...(document.querySelector(".page-notice p")?.childNodes ?? [])];
}
