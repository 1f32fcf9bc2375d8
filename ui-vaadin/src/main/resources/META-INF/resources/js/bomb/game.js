/** The element that the page /bomb mounts. Its `data-packs` is a JSON list of the code packs' names. */

import { button, defineElement, el } from "../dom.js";
import { Cockpit } from "./cockpit.js";
import { Menu } from "./menu.js";
import { PackChoice } from "./pack-choice.js";
import { Panel } from "./panel.js";
import { Screen } from "./screen.js";

defineElement("bomb-game", async (host, gone) => {
  const screen = await Screen.loadFor(host);
  if (!screen || gone.aborted) {
    return;
  }
  const stage = el("div", {}, screen.element, screen.caption);
  const cockpit = new Cockpit(screen, stage, gone);
  const panel = new Panel(gone);
  const packs = new PackChoice(JSON.parse(host.dataset.packs ?? "[]"));
  const escapeButton = button("Esc: menu", () => cockpit.escape(), { class: "button" });
  const hint = el("p", { class: "bomb-hint muted" }, "Type the code before the bomb lands.", escapeButton);
  screen.element.append(panel.element);
  host.replaceChildren(stage, hint, cockpit.warning);
  await new Menu({ screen, cockpit, panel, packs, gone }).run();
});
