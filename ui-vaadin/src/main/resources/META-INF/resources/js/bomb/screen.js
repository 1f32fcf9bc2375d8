/** Shows the grid. Its look, and its scaling to the window, are in css/bomb.css. */

import { el, say } from "../dom.js";
import { loadArt } from "./art.js";
import { COLUMNS, ROWS } from "./grid.js";
import { compose, figuresOf } from "./scene.js";
import { WholeCode } from "./whole-code.js";

/** @import { Art } from "./art.js" */
/** @import { Run } from "./grid.js" */
/** @import { Moment } from "./scene.js" */

export class Screen {
  element;
  /** The code once more: large on a phone, where the grid is small, and elsewhere only for screen readers. */
  caption = el("p", { class: "bomb-caption", role: "status" });
  /** The scoreboard once more, for the same readers. */
  figures = el("dl", { class: "bomb-figures" });
  #values = figuresOf().map(([name]) => {
    const value = el("dd");
    this.figures.append(el("div", {}, el("dt", {}, name), value));
    return value;
  });
  #art;
  #inSky = new WholeCode();
  #inCaption = new WholeCode();
  #rows = Array.from({ length: ROWS }, () => ({ element: el("div"), shown: "" }));

  /** @param {Art} art */
  constructor(art) {
    this.#art = art;
    const label = "A plane drops bombs on a city at night";
    const grid = el("div", { class: "bomb-grid", role: "img", "aria-label": label });
    grid.append(...this.#rows.map((row) => row.element));
    this.element = el("div", { class: "bomb-screen" }, grid);
    this.element.style.setProperty("--columns", String(COLUMNS));
    this.element.style.setProperty("--rows", String(ROWS));
    this.draw();
  }

  /** @param {HTMLElement} host says so if the pictures cannot be loaded, in which case there is no screen */
  static async loadFor(host) {
    const art = await loadArt().catch(() => host.replaceChildren("The game's pictures did not load. Reload the page."));
    return art ? new Screen(art) : undefined;
  }

  /**
   * Touches only the rows that have changed, which in most frames is none.
   * @param {Moment} [moment]
   */
  draw(moment) {
    compose(this.#art, moment).forEach((runs, index) => {
      const row = this.#rows[index];
      const wanted = JSON.stringify(runs);
      if (row.shown !== wanted) {
        row.shown = wanted;
        row.element.replaceChildren(...runs.map((run) => this.#inked(run)));
      }
    });
    figuresOf(moment).forEach(([, figure], index) => {
      say(this.#values[index], String(figure));
    });
    const raid = moment && !moment.over && !moment.raid.paused ? moment.raid : undefined;
    if (raid?.hasMarks) {
      this.#inSky.show(raid);
      this.#inCaption.show(raid);
      if (!this.#inCaption.element.parentNode) {
        this.caption.replaceChildren(this.#inCaption.element);
      }
    } else {
      say(this.caption, raid?.code ?? "");
    }
  }

  /** @param {Run} run */
  #inked({ text, ink }) {
    return ink ? el("span", { class: `ink-${ink}` }, ink === "peg" ? this.#inSky.element : text) : text;
  }
}
