/** Every city of a round as a tile, beside the leaders' scores. Its look is in css/bomb/skyline.css. */

import { el, say } from "../../dom.js";
import { coloured } from "../../show/colours.js";
import { fallenShare, TILE_SHAPE, tiling } from "./cities.js";

/** @import { City } from "./cities.js" */

const LEADERS = 8;

/** A tile that is narrower than this, in pixels, has no room for its name and its bomb. */
const LEGIBLE_TILE = 72;

const FALLEN_NAMED = 3;

export class Skyline {
  #grid = el("ul", { class: "city-grid", "aria-label": "Cities" });
  #field = el("div", { class: "city-field" }, this.#grid);
  #leaders = el("ol", { class: "city-leaders", "aria-label": "Leaders" });
  #news = el("p", { class: "city-news", role: "status" });
  element = el("div", { class: "skyline" }, this.#field, el("div", { class: "city-side" }, this.#leaders, this.#news));

  /** @type {Map<string, Tile>} */
  #tiles = new Map();
  #small = false;
  #onFall;

  /** @param {() => void} [onFall] one city or more have fallen since the last look */
  constructor(onFall) {
    this.#onFall = onFall;
    this.element.style.setProperty("--tile-shape", String(TILE_SHAPE));
    new ResizeObserver(() => this.#fit()).observe(this.#field);
  }

  /** @param {City[]} cities the leader first */
  show(cities) {
    if (cities.length !== this.#tiles.size || cities.some(({ name }) => !this.#tiles.has(name))) {
      this.#lay(cities);
    }
    const fallen = cities.filter(({ name, standing }) => !standing && this.#tiles.get(name)?.city.standing);
    cities.forEach((city, index) => {
      this.#tiles.get(city.name)?.show(city, index === 0 && city.score > 0);
    });
    this.#list(cities.slice(0, LEADERS));
    if (fallen.length > 0) {
      const who = fallen.length > FALLEN_NAMED ? `${fallen.length} cities` : fallen.map(({ name }) => name).join(", ");
      say(this.#news, `Down: ${who}`);
      this.#onFall?.();
    } else if (cities.every(({ standing }) => standing)) {
      say(this.#news, "");
    }
  }

  /** @param {number} millis since the signal */
  moveBombs(millis) {
    if (!this.#small) {
      for (const tile of this.#tiles.values()) {
        tile.moveBomb(millis);
      }
    }
  }

  /**
   * By name, so that a city stays where its player has found it.
   * @param {City[]} cities
   */
  #lay(cities) {
    const byName = [...cities].sort((one, other) => one.name.localeCompare(other.name));
    this.#tiles = new Map(byName.map((city) => [city.name, this.#tiles.get(city.name) ?? new Tile(city)]));
    this.#grid.replaceChildren(...[...this.#tiles.values()].map((tile) => tile.element));
    this.#fit();
  }

  #fit() {
    const { columns, tile } = tiling(this.#tiles.size, this.#field.clientWidth, this.#field.clientHeight);
    this.#small = tile < LEGIBLE_TILE;
    this.#grid.classList.toggle("small", this.#small);
    this.#grid.style.setProperty("--columns", String(columns));
    this.#grid.style.setProperty("--tile", `${tile}px`);
  }

  /** @param {City[]} leaders */
  #list(leaders) {
    const rows = /** @type {HTMLElement[]} */ ([...this.#leaders.children]);
    for (const spare of rows.slice(leaders.length)) {
      spare.remove();
    }
    leaders.forEach(({ name, score, standing }, index) => {
      const row = rows[index] ?? this.#leaders.appendChild(el("li", {}, el("span"), el("b")));
      coloured(row, name).classList.toggle("fallen", !standing);
      say(row.children[0], name);
      say(row.children[1], String(score));
    });
  }
}

class Tile {
  city;
  element;
  #score = el("b", { class: "city-score" });
  #state = el("span", { class: "visually-hidden" });
  #bomb = el("i", { class: "city-bomb" });

  /** @param {City} city */
  constructor(city) {
    this.city = city;
    const sky = el("span", { class: "city-sky" }, this.#bomb, el("i", { class: "city-houses" }));
    const name = el("span", { class: "city-name" }, city.name);
    this.element = coloured(
      el("li", { class: "city", title: city.name }, sky, name, this.#score, this.#state),
      city.name,
    );
  }

  /**
   * @param {City} city
   * @param {boolean} leading
   */
  show(city, leading) {
    const { classList } = this.element;
    // Only a city that is seen to fall explodes, and not the ruins that a reloaded page finds.
    classList.toggle("hit", !city.standing && (this.city.standing || classList.contains("hit")));
    classList.toggle("fallen", !city.standing);
    classList.toggle("leading", leading);
    this.#bomb.hidden = !city.standing || city.outcome !== "running";
    say(this.#score, String(city.score));
    say(this.#state, city.standing ? "stands" : "has fallen");
    this.city = city;
  }

  /** @param {number} millis */
  moveBomb(millis) {
    if (this.city.standing) {
      this.#bomb.style.setProperty("--fallen", fallenShare(this.city, millis).toFixed(3));
      this.#bomb.style.setProperty("--bomb", String(this.city.defused % 4));
    }
  }
}
