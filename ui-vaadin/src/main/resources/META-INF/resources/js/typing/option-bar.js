/** The modes and their options, one click away above the text. A phone folds them into one line, which names the choice. */

import { button, el } from "../dom.js";
import { AMOUNTS, isLong, MODES, onOffer, remember, rememberedChoice, withOptionsOf } from "./choice.js";
import { askForText } from "./custom-text.js";
import { askForKeys } from "./drill-keys.js";

/** @import { Amount, Choice, Packs } from "./choice.js" */

const AMOUNT_LABELS = { seconds: "Seconds", words: "Number of words", length: "Length" };

export class OptionBar {
  element = el("div", { class: "option-bar" });
  choice;
  /** The choice, unless the game in play has options of its own. */
  #shown;
  #packs;
  #onChange;
  #fold = button("", () => this.#unfold(this.#fold.getAttribute("aria-expanded") === "false"), {
    class: "option-fold",
  });

  /**
   * @param {Packs} packs
   * @param {() => void} onChange
   */
  constructor(packs, onChange) {
    this.#packs = packs;
    this.#onChange = onChange;
    this.choice = rememberedChoice(packs);
    this.#shown = this.choice;
    this.#draw();
  }

  /** @param {Record<string, any>} [game] one whose text is used again; without it, the player's own choice */
  show(game) {
    const shown = game ? withOptionsOf(this.choice, game) : this.choice;
    if (shown !== this.#shown) {
      this.#shown = shown;
      this.#draw();
    }
  }

  /** @param {Partial<Choice>} change that the player has asked for; it starts no game */
  adopt(change) {
    this.choice = onOffer({ ...(change.mode ? this.choice : this.#shown), ...change }, this.#packs);
    remember(this.choice);
    this.show();
  }

  /** @param {Partial<Choice>} change */
  #choose(change) {
    this.adopt(change);
    this.#onChange();
  }

  async #chooseKeys() {
    const keys = await askForKeys(this.element.parentElement ?? document.body, this.#shown.keys);
    if (keys !== undefined) {
      this.#choose({ keys });
    }
  }

  async #chooseText() {
    const text = await askForText(this.element.parentElement ?? document.body, this.choice.text);
    if (text) {
      this.#choose({ mode: "custom", text });
    }
  }

  /** @param {boolean} open */
  #unfold(open) {
    this.#fold.setAttribute("aria-expanded", String(open));
  }

  #draw() {
    const { amount, punctuation, keys, pack } = MODES[this.#shown.mode];
    const extras = [
      ...(keys ? [button(`Keys: ${this.#shown.keys || "weakest"}`, () => this.#chooseKeys())] : []),
      ...(punctuation ? [this.#switch("punctuation", "Punctuation"), this.#switch("numbers", "Numbers")] : []),
    ];
    this.#fold.textContent = summaryOf(this.#shown);
    this.#unfold(false);
    this.element.replaceChildren(
      this.#fold,
      this.#modes(),
      amount ? this.#amounts(amount) : group("Text", [button("Change the text", () => this.#chooseText())]),
      ...(extras.length > 0 ? [group("Options", extras)] : []),
      ...(pack && this.#packs[pack].length > 1 ? [el("div", { class: "option-list" }, this.#packList(pack))] : []),
    );
  }

  #modes() {
    const buttons = Object.entries(MODES).map(([mode, { label }]) =>
      toggle(label, mode === this.#shown.mode, () => (mode === "custom" ? this.#chooseText() : this.#choose({ mode }))),
    );
    return group("Mode", buttons);
  }

  /** @param {Amount} amount */
  #amounts(amount) {
    const buttons = including(AMOUNTS[amount], this.#shown[amount]).map((value) =>
      toggle(labelOf(amount, value), value === this.#shown[amount], () => this.#choose({ [amount]: value })),
    );
    return group(AMOUNT_LABELS[amount], buttons);
  }

  /**
   * @param {"punctuation" | "numbers"} option
   * @param {string} label
   */
  #switch(option, label) {
    const isOn = this.#shown[option];
    const control = toggle(label, isOn, () => this.#choose({ [option]: !isOn }));
    // The other buttons move as the mode changes, so that a second click would land on one that was not meant.
    control.toggleAttribute("data-repeatable");
    return control;
  }

  /** @param {keyof Packs} kind */
  #packList(kind) {
    const options = including(this.#packs[kind], this.#shown.packs[kind]).map((name) =>
      el("option", { value: name }, name),
    );
    const list = el("select", { "aria-label": kind === "words" ? "Word list" : "Collection of quotes" }, ...options);
    list.value = this.#shown.packs[kind];
    list.addEventListener("change", () => this.#choose({ packs: { ...this.#shown.packs, [kind]: list.value } }));
    return list;
  }
}

/** @param {Choice} choice */
function summaryOf(choice) {
  const { label, amount, punctuation, pack } = MODES[choice.mode];
  const parts = [
    label,
    amount && labelOf(amount, choice[amount]),
    punctuation && choice.punctuation && "punctuation",
    punctuation && choice.numbers && "numbers",
    pack && choice.packs[pack],
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * @param {Amount} amount
 * @param {string | number} value
 */
function labelOf(amount, value) {
  return amount === "seconds" && isLong(Number(value)) ? `${Number(value) / 60} min` : String(value);
}

/**
 * A given game may have an option that is not on offer, such as a pack that has been retired since.
 * @template Option
 * @param {Option[]} offered
 * @param {Option} shown
 */
function including(offered, shown) {
  return offered.includes(shown) ? offered : [...offered, shown];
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
