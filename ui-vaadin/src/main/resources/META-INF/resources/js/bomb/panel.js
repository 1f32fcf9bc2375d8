/** The box in the middle of the screen, which asks one thing at a time. It works by key, by arrows and by mouse. */

import { button, el } from "../dom.js";
import { shortcutOf } from "../keys/shortcut.js";
import { timeOf } from "../keys/time.js";

/**
 * @template T
 * @typedef {object} Choice
 * @property {string} key what to press for it
 * @property {string} label
 * @property {T} value
 */

export const YES_OR_NO = [
  { key: "y", label: "Yes", value: true },
  { key: "n", label: "No", value: false },
];

export class Panel {
  element = el("div", { class: "bomb-panel", role: "group", tabindex: "-1", hidden: "" });
  /** @type {((event: KeyboardEvent) => void) | undefined} */
  #onKey;

  /** @param {AbortSignal} gone the page has been left */
  constructor(gone) {
    document.addEventListener("keydown", (event) => this.#hear(event), { signal: gone });
  }

  /**
   * @template T
   * @param {string} title
   * @param {Choice<T>[]} choices
   * @param {object} [options]
   * @param {Node[]} [options.above]
   * @param {Node[]} [options.below]
   * @param {T} [options.escape] the answer that Esc gives. It loses nothing, so Enter starts on it too.
   * @param {number} [options.deafMillis] for how long keys are ignored, because they were meant for something else
   * @returns {Promise<T>}
   */
  choose(title, choices, { above = [], below = [], escape: escaped, deafMillis = 0 } = {}) {
    return this.#open(title, (answer) => {
      const buttons = choices.map(({ key, label, value }) => button(`${key}. ${label}`, () => answer(value)));
      const list = el("div", { class: "bomb-choices" }, ...buttons);
      this.element.append(...above, list, ...below);
      const listensFrom = performance.now() + deafMillis;
      this.#onKey = (event) => {
        const pressed = shortcutOf(event).toLowerCase();
        const chosen = pressed === "escape" ? escaped : choices.find(({ key }) => key === pressed)?.value;
        if (chosen !== undefined && (!deafMillis || timeOf(event.timeStamp) >= listensFrom)) {
          event.preventDefault();
          answer(chosen);
        }
      };
      const first = buttons[choices.findIndex(({ value }) => value === escaped)] ?? buttons[0];
      // A stray space or Enter would press a button that has the focus.
      (deafMillis ? this.element : first).focus({ preventScroll: true });
    });
  }

  /**
   * @param {string} title
   * @param {object} options
   * @param {string} options.action what the button says
   * @param {number} options.longest
   * @param {string} options.warning
   * @param {Promise<{name: string, about: string}[] | string>} options.known names that a click gives, or why there
   *   are none to show; typing need not wait
   * @returns {Promise<string>} empty if the player went back
   */
  askName(title, { action, longest, warning, known }) {
    return this.#open(title, (answer) => {
      const input = el("input", { required: "", maxlength: `${longest}`, autocomplete: "off", spellcheck: "false" });
      const form = el(
        "form",
        {},
        el("label", {}, "Name", input),
        el("button", { type: "submit" }, action),
        button("Back", () => answer("")),
      );
      form.addEventListener("submit", (event) => {
        event.preventDefault();
        answer(input.value.trim());
      });
      const list = el("div", { class: "bomb-choices bomb-saves" });
      const notice = el("p", { class: "bomb-notice alarm", role: "status" }, warning);
      known.then((names) => {
        if (typeof names === "string") {
          notice.append(` ${names}`);
          return;
        }
        for (const { name, about } of names) {
          list.appendChild(button(name, () => answer(name))).append(" ", el("small", {}, about));
        }
      });
      this.element.append(notice, form, list);
      this.#onKey = (event) => event.key === "Escape" && answer("");
      input.focus({ preventScroll: true });
    });
  }

  /**
   * @template T
   * @param {string} title
   * @param {(answer: (value: T) => void) => void} fill
   * @returns {Promise<T>}
   */
  #open(title, fill) {
    this.element.setAttribute("aria-label", title);
    this.element.replaceChildren(el("h2", {}, title));
    this.element.hidden = false;
    return new Promise((resolve) =>
      fill((value) => {
        this.#onKey = undefined;
        this.element.hidden = true;
        resolve(value);
      }),
    );
  }

  /** @param {KeyboardEvent} event */
  #hear(event) {
    const target = /** @type {Element} */ (event.target);
    // A list keeps the focus after a choice, and needs only its arrows and letters.
    const forList = target.closest("select") && !/^(\d|ESCAPE)$/.test(shortcutOf(event));
    const elsewhere = forList || (target.closest("input") && !this.element.contains(target));
    if (!this.#onKey || elsewhere || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      this.#moveFocus(step);
    } else if (!event.repeat) {
      this.#onKey(event);
    }
  }

  /** @param {number} step */
  #moveFocus(step) {
    const stops = /** @type {HTMLElement[]} */ ([...this.element.querySelectorAll("input, .bomb-choices button")]);
    const here = stops.indexOf(/** @type {HTMLElement} */ (document.activeElement));
    stops.at((here < 0 ? Math.min(step, 0) : here + step) % stops.length)?.focus();
  }
}
