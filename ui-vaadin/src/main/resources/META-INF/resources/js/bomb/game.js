/** The element that the page /bomb mounts. Its `packs` attribute is a JSON list of the code packs' names. */

import { button, el } from "../dom.js";
import { loadArt } from "./art.js";
import { Cockpit } from "./cockpit.js";
import { Menu } from "./menu.js";
import { PackChoice } from "./pack-choice.js";
import { Panel } from "./panel.js";
import { Screen } from "./screen.js";

class BombGame extends HTMLElement {
  #visit = new AbortController();

  async connectedCallback() {
    this.#visit = new AbortController();
    const gone = this.#visit.signal;
    const art = await loadArt().catch(() => this.replaceChildren("The game's pictures did not load. Reload the page."));
    if (!art || gone.aborted) {
      return;
    }
    const screen = new Screen(art);
    const cockpit = new Cockpit(screen, gone);
    const panel = new Panel(gone);
    const packs = new PackChoice(JSON.parse(this.getAttribute("packs") ?? "[]"));
    screen.element.append(panel.element);
    const hint = el("p", { class: "bomb-hint" }, "Type the code before the bomb lands.");
    hint.append(button("Esc: menu", () => cockpit.escape()));
    this.replaceChildren(screen.element, screen.caption, hint, cockpit.warning);
    await new Menu({ screen, cockpit, panel, packs, gone }).run();
  }

  disconnectedCallback() {
    this.#visit.abort();
  }
}

customElements.define("bomb-game", BombGame);
