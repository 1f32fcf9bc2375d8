/**
 * Turns what any keyboard does into a game's keys. Text is read from a hidden field, not from key codes, because only
 * the field knows what dead keys, AltGr, input methods and phone keyboards have produced.
 */

import { el } from "../dom.js";

/** A phone's keyboard reports a backspace only if there is something to delete. */
const PADDING = " ";
const REFUSED_INPUT = /^(insertFrom(Paste|Drop|Yank)|insertReplacementText|insertLineBreak|history)/;
const TAKES_ITS_OWN_KEYS = "input, textarea, select, dialog, [contenteditable], [role=dialog], [role=listbox]";

/**
 * @typedef {object} FieldOptions
 * @property {string} label
 * @property {(key: string, at: number) => void} onKey one character, `backspace` or `delete-word`, and its time on
 *   the axis of `performance.now()`
 * @property {(text: string) => void} [onComposing] what an input method has not committed yet
 * @property {(on: boolean) => void} [onCapsLock]
 * @property {(focused: boolean) => void} [onFocus]
 */

export class KeyField {
  element;
  #options;
  #composing = false;
  #lastKey = "";
  /** @type {number | undefined} When the key went down, which is earlier than its input event after a slow frame. */
  #pressedAt;

  /** @param {FieldOptions} options */
  constructor(options) {
    this.#options = options;
    const field = el("input", {
      class: "key-field",
      "aria-label": options.label,
      autocomplete: "off",
      autocapitalize: "none",
      autocorrect: "off",
      spellcheck: "false",
    });
    this.element = field;
    field.addEventListener("keydown", (event) => this.#onKeyDown(event));
    field.addEventListener("keyup", (event) => {
      this.#pressedAt = undefined;
      options.onCapsLock?.(event.getModifierState("CapsLock"));
    });
    field.addEventListener("beforeinput", (event) => {
      if (REFUSED_INPUT.test(event.inputType)) {
        event.preventDefault();
      } else if (!this.#composing) {
        this.#pinCaret();
      }
    });
    field.addEventListener("input", (event) => this.#onInput(/** @type {InputEvent} */ (event)));
    field.addEventListener("compositionstart", () => {
      this.#pinCaret();
      this.#composing = true;
    });
    field.addEventListener("compositionend", (event) => {
      this.#composing = false;
      options.onComposing?.("");
      this.#commit(event);
    });
    for (const type of ["paste", "drop"]) {
      field.addEventListener(type, (event) => event.preventDefault());
    }
    field.addEventListener("focus", () => {
      this.#reset();
      options.onFocus?.(true);
    });
    field.addEventListener("blur", () => options.onFocus?.(false));
  }

  focus() {
    this.element.focus({ preventScroll: true });
  }

  /**
   * Lets a key pressed anywhere on the page bring the focus back.
   * @param {(key: string) => boolean} isWanted whether that key should also be typed
   * @param {AbortSignal} until
   */
  wakeOnAnyKey(isWanted, until) {
    /** @param {KeyboardEvent} event */
    const wake = (event) => {
      if (isStray(event) && this.element.offsetParent) {
        this.focus();
        if (!isWanted(event.key)) {
          event.preventDefault();
        }
      }
    };
    document.addEventListener("keydown", wake, { signal: until });
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    this.#pressedAt = event.timeStamp;
    this.#options.onCapsLock?.(event.getModifierState("CapsLock"));
    if (this.#composing || event.isComposing) {
      return;
    }
    if (event.key === "Backspace") {
      event.preventDefault();
      this.#emit(event.ctrlKey || event.altKey || event.metaKey ? "delete-word" : "backspace", event.timeStamp);
    } else if (/^(Arrow|Home|End|Page)/.test(event.key) && !event.altKey) {
      event.preventDefault();
    }
  }

  /** @param {InputEvent} event */
  #onInput(event) {
    if (this.#composing) {
      this.#options.onComposing?.(this.#text);
    } else if (/^delete.*Backward$/.test(event.inputType)) {
      this.#reset();
      this.#emit(event.inputType === "deleteContentBackward" ? "backspace" : "delete-word", event.timeStamp);
    } else {
      this.#commit(event);
    }
  }

  /** @param {Event} event */
  #commit(event) {
    const text = this.#text;
    if (/[\ud800-\udbff]$/.test(text)) {
      return; // Windows sends the two halves of an emoji one by one.
    }
    const at = this.#pressedAt ?? event.timeStamp;
    this.#pressedAt = undefined;
    this.#reset();
    for (const key of keysIn(text, this.#lastKey)) {
      this.#emit(key, at);
    }
  }

  /**
   * @param {string} key
   * @param {number} at
   */
  #emit(key, at) {
    this.#lastKey = key;
    this.#options.onKey(key, at);
  }

  get #text() {
    const value = this.element.value;
    return value.startsWith(PADDING) ? value.slice(PADDING.length) : value;
  }

  /** A click can leave the caret before the padding, or the padding selected. */
  #pinCaret() {
    const end = this.element.value.length;
    this.element.setSelectionRange(end, end);
  }

  #reset() {
    this.element.value = PADDING;
  }
}

/**
 * The keys in a piece of input. An accent that comes after its letter replaces that letter with the accented one.
 * @param {string} text
 * @param {string} lastKey
 */
export function keysIn(text, lastKey) {
  const keys = [...text.normalize("NFC").replace(/[\p{Cc}\p{Cs}]/gu, "")];
  const joined = [...(lastKey + (keys[0] ?? "")).normalize("NFC")];
  return /^\p{M}/u.test(text) && lastKey && joined.length === 1 ? ["backspace", ...joined, ...keys.slice(1)] : keys;
}

/**
 * Whether a key has no other job where it was pressed.
 * @param {KeyboardEvent} event
 */
function isStray(event) {
  const target = /** @type {Element} */ (event.target);
  const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  const works = /^(Enter| |Arrow.*)$/.test(event.key) && target.closest("button, a, summary");
  const movesOn = /^(Tab|Shift|F\d+)$/.test(event.key);
  return !shortcut && !works && !movesOn && !target.closest(TAKES_ITS_OWN_KEYS);
}
