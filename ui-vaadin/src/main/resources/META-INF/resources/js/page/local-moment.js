/** `<local-moment data-millis="…">` spells a moment on the reader's clock. */

import { defineElement, say } from "../dom.js";

const FORM = new Intl.DateTimeFormat("en-GB", {
  weekday: "short",
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "2-digit",
  minute: "2-digit",
});

defineElement("local-moment", (host) => say(host, FORM.format(Number(host.dataset.millis))));
