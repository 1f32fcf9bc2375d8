/** The modes and their options, one click away above the text. */

import { button, el } from "../dom.js";
import { AMOUNTS, MODES, remember, rememberedChoice } from "./choice.js";
import { askForText } from "./custom-text.js";

/** @import { Amount, Choice, Packs } from "./choice.js" */

const AMOUNT_LABELS = { seconds: "Seconds", words: "Number of words", length: "Length" };

export class OptionBar {
  element = el("div", { class: "option-bar" });
  choice;
  #packs;
  #onChange;

  /**
   * @param {Packs} packs
   * @param {() => void} onChange
   */
  constructor(packs, onChange) {
    this.#packs = packs;
    this.#onChange = onChange;
    this.choice = rememberedChoice(packs);
    this.#draw();
  }

  /** @param {Partial<Choice>} change */
  #choose(change) {
    this.choice = { ...this.choice, ...change };
    remember(this.choice);
    this.#draw();
    this.#onChange();
  }

  async #chooseText() {
    const text = await askForText(this.element.parentElement ?? document.body, this.choice.text);
    if (text) {
      this.#choose({ mode: "custom", text });
    }
  }

  #draw() {
    const { amount, punctuation, pack } = MODES[this.choice.mode];
    const extras = [
      ...(punctuation ? [this.#punctuation()] : []),
      ...(pack && this.#packs[pack].length > 1 ? [this.#packList(pack)] : []),
    ];
    this.element.replaceChildren(
      this.#modes(),
      amount ? this.#amounts(amount) : group("Text", [button("Change the text", () => this.#chooseText())]),
      ...(extras.length > 0 ? [group("Options", extras)] : []),
    );
  }

  #modes() {
    const buttons = Object.entries(MODES).map(([mode, { label }]) =>
      toggle(label, mode === this.choice.mode, () => (mode === "custom" ? this.#chooseText() : this.#choose({ mode }))),
    );
    return group("Mode", buttons);
  }

  /** @param {Amount} amount */
  #amounts(amount) {
    const buttons = AMOUNTS[amount].map((value) =>
      toggle(String(value), value === this.choice[amount], () => this.#choose({ [amount]: value })),
    );
    return group(AMOUNT_LABELS[amount], buttons);
  }

  #punctuation() {
    const { punctuation } = this.choice;
    return toggle("Punctuation", punctuation, () => this.#choose({ punctuation: !punctuation }));
  }

  /** @param {keyof Packs} kind */
  #packList(kind) {
    const options = this.#packs[kind].map((name) => el("option", { value: name }, name));
    const list = el("select", { "aria-label": kind === "words" ? "Word list" : "Collection of quotes" }, ...options);
    list.value = this.choice.packs[kind];
    list.addEventListener("change", () => this.#choose({ packs: { ...this.choice.packs, [kind]: list.value } }));
    return list;
  }
}

/**
 * @param {string} label
 * @param {HTMLElement[]} controls
 */
function group(label, controls) {
  return el("div", { role: "group", "aria-label": label }, ...controls);
}

/**
 * @param {string} label
 * @param {boolean} pressed
 * @param {() => void} action
 */
function toggle(label, pressed, action) {
  return button(label, action, { "aria-pressed": String(pressed) });
}
