/**
 * A keyboard in the viewer's layout, whose keys darken with the time that they take, and carry the share of times that
 * they were missed. On one's own, keys can be picked for a drill.
 */

import { defineElement, el, say } from "../dom.js";
import { MOST_KEYS } from "../typing/drill-keys.js";
import { followLayout } from "../typing/layout.js";

/** @import { Layout } from "../typing/layout.js" */

/** @typedef {{due: number, missed: number, millis?: number}} Figures */

const SHADES = 4;
/** @type {Record<string, [number, number]>} Rows down, and places to the right. */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

class KeyMap {
  /** @type {Map<string, Figures>} */
  #figures;
  #own;
  /** @type {Set<string>} */
  #picked = new Set();
  /** @type {HTMLElement[][]} */
  #rows = [];
  #board = el("div", { class: "keyboard keyboard-map" });
  #practise = el("a", { class: "button primary", "router-ignore": "" }, "Practise these");
  #which = el("span", { class: "muted", role: "status" });

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#figures = new Map(Object.entries(JSON.parse(host.dataset.keys ?? "")));
    this.#own = host.hasAttribute("data-own");
    const legend = el(
      "div",
      { class: "keyboard-legend muted" },
      el("span", { class: "keyboard-legend-slow" }, "a stronger colour is slower (mean ms)"),
      el("span", { class: "keyboard-legend-missed" }, "a longer bar is missed more often"),
    );
    host.replaceChildren(this.#board, legend);
    if (this.#own) {
      host.append(el("div", { class: "row keyboard-practise" }, this.#practise, this.#which));
      this.#board.addEventListener("keydown", (event) => this.#moveFocus(event));
      this.#showPicked();
    }
  }

  /** @param {Layout} layout */
  draw(layout) {
    const placed = [...layout.rows, " "].map((row) => [...row]);
    const others = [...this.#figures.keys()].filter((key) => !placed.flat().includes(key)).sort();
    this.#rows = [...placed, others].filter((keys) => keys.length > 0).map((keys) => keys.map((key) => this.#cap(key)));
    this.#rows[0][0].tabIndex = this.#own ? 0 : -1;
    const rows = this.#rows.map((caps, row) =>
      el("div", { class: row < placed.length ? "keyboard-row" : "keyboard-row keyboard-others" }, ...caps),
    );
    this.#board.replaceChildren(...rows);
  }

  /** @param {string} key */
  #cap(key) {
    const name = key === " " ? "space" : key;
    const figures = this.#figures.get(key);
    const canPick = this.#own && key !== " ";
    const cap = canPick
      ? el("button", { type: "button", "aria-pressed": String(this.#picked.has(key)), "data-repeatable": "" })
      : el("div", { role: "img" });
    cap.className = figures ? "keyboard-key" : "keyboard-key untyped";
    cap.tabIndex = -1;
    cap.dataset.key = name;
    cap.append(el("span", { class: "keyboard-letter" }, name));
    cap.title = `${name}: not typed yet`;
    if (figures) {
      cap.title = `${name}: missed ${figures.missed} of ${figures.due}`;
      cap.style.setProperty("--missed", String((100 * figures.missed) / figures.due));
    }
    if (figures?.millis !== undefined) {
      cap.title += `, ${figures.millis} ms`;
      cap.append(el("span", { class: "keyboard-time" }, String(figures.millis)));
      cap.style.setProperty("--slow", String(this.#shade(figures.millis)));
    }
    cap.setAttribute("aria-label", cap.title);
    if (canPick) {
      cap.addEventListener("click", () => this.#pick(key, cap));
    }
    return cap;
  }

  /** @param {number} millis */
  #shade(millis) {
    const times = [...this.#figures.values()].flatMap((figures) => figures.millis ?? []);
    const quickest = Math.min(...times);
    return Math.round((SHADES * (millis - quickest)) / Math.max(1, Math.max(...times) - quickest));
  }

  /**
   * @param {string} key
   * @param {HTMLElement} cap
   */
  #pick(key, cap) {
    if (!this.#picked.delete(key) && this.#picked.size < MOST_KEYS) {
      this.#picked.add(key);
    }
    cap.setAttribute("aria-pressed", String(this.#picked.has(key)));
    this.#showPicked();
  }

  #showPicked() {
    const keys = [...this.#picked];
    this.#practise.href = `/?${new URLSearchParams({ mode: "drill", keys: keys.join("") })}`;
    const full = keys.length === MOST_KEYS ? ` (${MOST_KEYS} is the most)` : "";
    const weakest = "Your slowest and most missed of late. Or press keys to pick your own.";
    say(this.#which, keys.length > 0 ? `Picked: ${keys.join(" ")}${full}` : weakest);
  }

  /**
   * The whole keyboard is one stop for the Tab key.
   * @param {KeyboardEvent} event
   */
  #moveFocus(event) {
    const from = /** @type {HTMLElement} */ (event.target);
    const row = this.#rows.findIndex((caps) => caps.includes(from));
    if (event.key in ARROWS && row >= 0) {
      event.preventDefault();
      const [down, right] = ARROWS[event.key];
      const caps = this.#rows[row + down] ?? this.#rows[row];
      const to = caps[Math.max(0, Math.min(caps.length - 1, this.#rows[row].indexOf(from) + right))];
      for (const cap of this.#rows.flat()) {
        cap.tabIndex = cap === to ? 0 : -1;
      }
      to.focus();
    }
  }
}

defineElement("key-map", (host, until) => {
  const map = new KeyMap(host);
  followLayout(host, until, (layout) => map.draw(layout));
});
