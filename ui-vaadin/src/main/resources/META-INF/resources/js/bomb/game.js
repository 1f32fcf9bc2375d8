/** The element that the page /bomb mounts. Its `data-packs` is a JSON list of the code packs' names. */

import { button, defineElement, el } from "../dom.js";
import { GameLoop } from "./game-loop.js";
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
  const loop = new GameLoop(screen, stage, gone);
  const panel = new Panel(gone);
  const packs = new PackChoice(JSON.parse(host.dataset.packs ?? "[]"));
  const escapeButton = button("Esc: menu", () => loop.escape(), { class: "button" });
  const hint = el("p", { class: "bomb-hint muted" }, "Type the code before the bomb lands.", escapeButton);
  screen.element.append(panel.element);
  host.replaceChildren(stage, hint, loop.warning);
  await new Menu({ screen, loop, panel, packs, gone }).run();
});
