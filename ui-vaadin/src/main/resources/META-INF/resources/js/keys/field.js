/**
 * The hidden field that takes a game's keys. Text is read from its input events, not from key codes, because only those
 * say what dead keys, AltGr, input methods and phone keyboards have produced. What the field holds is never a key.
 */

import { el, say } from "../dom.js";
import { isStray } from "./focus.js";
import { KeyReader } from "./reader.js";
import { timeOf } from "./time.js";

/** @import { Aim } from "./reader.js" */

/** A phone's keyboard reports a backspace only if there is something before the caret. */
const PADDING = " ";
const REFUSED_INPUT = /^(insertFrom(Paste|Drop|Yank)|insertReplacementText|history)/;
/** How long the text of an emptied composition may take to come. */
const SETTLE_MILLIS = 50;
const PROCESSED = 229;
/** @type {Aim} */
const NOTHING_DUE = { expects: () => false, text: "", word: "", due: "" };

/**
 * Times are on the axis of `performance.now()`.
 * @typedef {object} FieldOptions
 * @property {string} label
 * @property {() => Aim | undefined} aim
 * @property {(key: string, at: number) => void} onKey one character, `backspace` or `delete-word`
 * @property {(text: string, at: number) => void} [onPending] what has been typed and is no key yet has changed
 * @property {(key: string) => boolean} wakesWith whether a key that brings the focus back counts although it is not due
 * @property {(on: boolean) => void} [onCapsLock]
 * @property {(focused: boolean) => void} [onFocus]
 */

export class KeyField {
  element;
  /** Shows what is typed and is no key yet, wherever the game puts it. */
  composition = el("span", { class: "composition", dir: "auto" });
  #options;
  #reader;
  #composing = false;
  #inputMethodKeyIsDown = false;
  /** @type {number | undefined} The stamp of the key that is down, until it has given its text. */
  #pressedAt;
  /** The time of the input that is being read. */
  #at = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #settling;

  /**
   * @param {FieldOptions} options
   * @param {AbortSignal} until
   */
  constructor(options, until) {
    this.#options = options;
    this.#reader = new KeyReader(
      () => options.aim() ?? NOTHING_DUE,
      (key) => options.onKey(key, this.#at),
    );
    const field = el("input", {
      class: "key-field",
      "aria-label": options.label,
      autocomplete: "off",
      autocapitalize: "none",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "enter",
    });
    this.element = field;
    field.addEventListener("keydown", (event) => this.#onKeyDown(event));
    field.addEventListener("keyup", (event) => {
      this.#pressedAt = undefined;
      this.#inputMethodKeyIsDown = false;
      options.onCapsLock?.(event.getModifierState("CapsLock"));
    });
    field.addEventListener("beforeinput", (event) => this.#onBeforeInput(event));
    field.addEventListener("input", (event) => this.#onInput(/** @type {InputEvent} */ (event)));
    field.addEventListener("compositionstart", () => {
      this.#pinCaret();
      this.#composing = true;
    });
    // WebKitGTK can end a composition with nothing, and then end it again with its text.
    field.addEventListener("compositionend", (event) => {
      const wasComposing = this.#composing;
      this.#reset();
      this.#read(event, () =>
        wasComposing ? this.#reader.commit(event.data, this.#inputMethodKeyIsDown) : this.#reader.insert(event.data),
      );
      clearTimeout(this.#settling);
      this.#settling = setTimeout(() => this.#reader.settle(), SETTLE_MILLIS);
    });
    for (const type of ["paste", "drop"]) {
      field.addEventListener(type, (event) => event.preventDefault());
    }
    field.addEventListener("focus", () => {
      if (!this.#composing) {
        this.#reset();
      }
      options.onFocus?.(true);
    });
    field.addEventListener("blur", () => options.onFocus?.(false));
    document.addEventListener("selectionchange", () => this.#pinCaret(), { signal: until });
    document.addEventListener("keydown", (event) => this.#wake(event), { signal: until });
  }

  focus() {
    this.element.focus({ preventScroll: true });
  }

  /** Drops what is pending, so that it does not reach another game. Call it while no game takes keys. */
  clear() {
    if (this.#composing) {
      this.#reset();
    }
    this.#reader.clear();
    say(this.composition, "");
  }

  /**
   * A key pressed anywhere on the page brings the focus back.
   * @param {KeyboardEvent} event
   */
  #wake(event) {
    if (isStray(event) && this.element.offsetParent) {
      this.focus();
      const key = namedKeyOf(event) ?? event.key;
      if (key === "Dead" || this.#reader.wants(key) || this.#options.wakesWith(key)) {
        // A space that is left to the browser may scroll the page, so it is taken as Enter is.
        this.#onKeyDown(event, key === " " ? key : undefined);
      } else {
        event.preventDefault();
      }
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @param {"backspace" | "delete-word" | " "} [key] what to take at once, without waiting for an input event
   */
  #onKeyDown(event, key = namedKeyOf(event)) {
    this.#pressedAt = event.timeStamp;
    this.#inputMethodKeyIsDown = isProcessed(event);
    this.#options.onCapsLock?.(event.getModifierState("CapsLock"));
    this.#pinCaret();
    if (this.#composing || event.isComposing || isProcessed(event)) {
      return;
    }
    if (key) {
      event.preventDefault();
      this.#read(event, () => (key === " " ? this.#reader.insert(key) : this.#reader.erase(key)));
    } else if (/^(Arrow|Home|End|Page)/.test(event.key) && !event.altKey) {
      event.preventDefault();
    }
  }

  /** @param {InputEvent} event */
  #onBeforeInput(event) {
    if (REFUSED_INPUT.test(event.inputType)) {
      event.preventDefault();
    } else if (!this.#composing && (/^insert(LineBreak|Paragraph)/.test(event.inputType) || event.data === "\n")) {
      // A field of one line has no input event for a line break.
      event.preventDefault();
      this.#read(event, () => this.#reader.insert(" "));
    }
  }

  /** @param {InputEvent} event */
  #onInput(event) {
    const { inputType, data } = event;
    const deletes = /^delete.*Backward$/.test(inputType);
    if (this.#composing) {
      // Safari empties the field for a moment before it commits, with an input of a type of its own.
      if (deletes || inputType === "insertCompositionText") {
        this.#read(event, () => this.#reader.compose(data ?? this.element.value.trimStart()));
      }
      return;
    }
    this.#reset();
    if (deletes) {
      this.#read(event, () => this.#reader.erase(inputType === "deleteContentBackward" ? "backspace" : "delete-word"));
    } else if (inputType === "insertText" && data) {
      this.#read(event, () => this.#reader.insert(data));
    }
  }

  /**
   * @param {Event} event
   * @param {() => void} step hands the reader what the event brought
   */
  #read(event, step) {
    this.#at = timeOf(this.#pressedAt ?? event.timeStamp);
    this.#pressedAt = undefined;
    step();
    const { pending } = this.#reader;
    if (pending !== this.composition.textContent) {
      say(this.composition, pending);
      this.#options.onPending?.(pending, this.#at);
    }
  }

  /** An input method moves the caret for its own ends, so it is left alone while it has anything to convert. */
  #pinCaret() {
    const field = this.element;
    const end = field.value.length;
    const isConverting = this.#composing && this.#reader.pending;
    if (document.activeElement === field && field.selectionStart !== end && !isConverting) {
      field.setSelectionRange(end, end);
    }
  }

  #reset() {
    this.#composing = false;
    this.element.value = PADDING;
    this.#pinCaret();
  }
}

/**
 * Whether an input method has used this key. Safari reports such a key after the composition has ended.
 * @param {KeyboardEvent} event
 */
export function isProcessed(event) {
  return event.keyCode === PROCESSED;
}

/**
 * The keys that give no text of their own.
 * @param {KeyboardEvent} event
 */
function namedKeyOf({ key, ctrlKey, altKey, metaKey }) {
  if (key === "Backspace") {
    return ctrlKey || altKey || metaKey ? "delete-word" : "backspace";
  }
  return key === "Enter" ? " " : undefined;
}
