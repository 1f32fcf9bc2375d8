/** The element that the page /bomb mounts. Its `data-packs` is a JSON list of the code packs' names. */

import { button, defineElement, el } from "../dom.js";
import { GameLoop } from "./game-loop.js";
import { Menu } from "./menu.js";
import { Outbox } from "./outbox.js";
import { PackChoice } from "./pack-choice.js";
import { Panel } from "./panel.js";
import { Screen } from "./screen.js";

defineElement("bomb-game", async (host, gone) => {
  const screen = await Screen.loadFor(host);
  if (!screen || gone.aborted) {
    return;
  }
  const stage = el("div", { class: "bomb-stage" }, screen.figures, screen.element, screen.caption);
  const loop = new GameLoop(screen, stage, gone);
  const panel = new Panel(gone);
  const outbox = new Outbox();
  const guest = host.hasAttribute("data-guest");
  const packs = new PackChoice(JSON.parse(host.dataset.packs ?? "[]"));
  const escapeButton = button("Esc: menu", () => loop.escape(), { class: "button" });
  const hint = el("p", { class: "bomb-hint muted" }, "Type the code before the bomb lands.", escapeButton);
  screen.element.append(panel.element);
  host.replaceChildren(stage, outbox.element, hint, loop.warning);
  await new Menu({ screen, loop, panel, packs, outbox, guest, gone }).run();
});
