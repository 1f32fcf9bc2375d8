/** `<local-moment data-millis="…">` spells a moment on the reader's clock; with `data-day`, only its day. */

import { defineElement, say } from "../dom.js";

const FORM = new Intl.DateTimeFormat("en-GB", {
  weekday: "short",
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "2-digit",
  minute: "2-digit",
});

const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short" });

defineElement("local-moment", (host) =>
  say(host, ("day" in host.dataset ? DAY : FORM).format(Number(host.dataset.millis))),
);
