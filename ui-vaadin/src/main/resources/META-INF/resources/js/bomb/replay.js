/** The element that replays a bomb game. Its `record` attribute is the game's record as JSON. */

import { el } from "../dom.js";
import { ReplayControls } from "../replay/controls.js";
import { loadArt } from "./art.js";
import { Raid } from "./rules.js";
import { Screen } from "./screen.js";
import { timeline } from "./timeline.js";

class BombReplay extends HTMLElement {
  async connectedCallback() {
    const art = await loadArt().catch(() => this.replaceChildren("The game's pictures did not load. Reload the page."));
    if (!art) {
      return;
    }
    const record = JSON.parse(this.getAttribute("record") ?? "");
    const { keys, mistakes, duration } = timeline(record);
    const screen = new Screen(art);
    const gameOver = el("div", { class: "bomb-panel" }, el("h2", {}, "GAME OVER"));
    screen.element.append(gameOver);
    const controls = new ReplayControls({
      duration,
      steps: keys.map(([millis]) => millis),
      marks: mistakes,
      draw: (millis, count, atEnd) => {
        const raid = new Raid(record.deck, record.start, keys.slice(0, count));
        const over = atEnd && raid.landsBy(millis);
        screen.draw({ raid, millis, over });
        gameOver.hidden = !over;
      },
    });
    this.replaceChildren(screen.element, screen.caption, controls.element);
    controls.play();
  }
}

customElements.define("bomb-replay", BombReplay);
