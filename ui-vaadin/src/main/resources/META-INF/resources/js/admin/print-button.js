/** A button that prints the page. It asks the server nothing, since an ended session would take the page away. */

import { button, defineElement } from "../dom.js";

defineElement("print-button", (host) => {
  host.replaceChildren(button("Print", () => print(), { class: "button primary" }));
});
