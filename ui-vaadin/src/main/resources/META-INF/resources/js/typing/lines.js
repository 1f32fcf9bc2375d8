/**
 * The three lines of text, for live play and replay alike. Only the words in sight and about one more line are in the
 * page, so that a key costs the same at the end of a long game as at its start.
 */

import { el } from "../dom.js";
import { directionsOf } from "./direction.js";
import { Glide } from "./glide.js";
import { Word } from "./word.js";

/** @import { Round } from "./round.js" */

/** Three of the widest lines that css/typing.css allows. */
const CHARACTERS_AHEAD = 215;
/** Wrapping the text from its start costs more the further a game has come, so it begins again every so many words. */
const STAGE = 100;
const SCROLL = { duration: 110, easing: "ease-out" };

export class Lines {
  #sheet = el("div", { class: "sheet" });
  #caret = el("div", { class: "caret" });
  #glide = new Glide(this.#caret);
  #ghostCaret = el("div", { class: "caret ghost", hidden: "" });
  #scroller = el("div", { class: "scroller" }, this.#sheet, this.#ghostCaret, this.#caret);
  element = el("div", { class: "lines", translate: "no" }, this.#scroller);
  /** @type {Round | undefined} */
  #round;
  /** @type {Round | undefined} */
  #ghost;
  /** @type {Word[]} */
  #words = [];
  /** The index in the text of the first word in the page. */
  #first = 0;
  /** @type {number[]} The words that began the lines scrolled away, so that going back wraps the text as before. */
  #lineStarts = [];
  #paintedUpTo = 0;
  #directions = directionsOf([]);

  constructor() {
    new ResizeObserver(() => this.#wrapAgain()).observe(this.element);
    document.fonts.addEventListener("loadingdone", () => this.#wrapAgain());
  }

  /**
   * Draws a round as it stands now.
   * @param {Round} round
   */
  show(round) {
    if (round !== this.#round) {
      this.#begin(round);
    } else if (round.index < this.#first) {
      this.#startAt(this.#lineStarts.findLast((start) => start <= round.index) ?? 0);
    }
    if (round.index - this.#first >= 2 * STAGE) {
      this.#startAt((Math.floor(round.index / STAGE) - 1) * STAGE);
    }
    this.#fill(round);
    this.#paint(round);
    this.#placeCarets();
  }

  /** @param {Round | undefined} ghost another game on the same text, of which only the caret shows */
  showGhost(ghost) {
    this.#ghost = ghost;
    this.#placeCarets();
  }

  /** @param {Round} round */
  #begin(round) {
    this.#round = round;
    this.#ghost = undefined;
    this.#directions = directionsOf(round.words);
    this.element.dir = this.#directions.direction;
    this.#startAt(0);
  }

  /** With another width or font, the lines begin at other words. */
  #wrapAgain() {
    if (this.#round && this.element.clientWidth > 0) {
      if (this.#first > 0) {
        this.#startAt(0);
      }
      this.show(this.#round);
    }
  }

  /** @param {number} first */
  #startAt(first) {
    this.#first = first;
    this.#paintedUpTo = first;
    this.#lineStarts = this.#lineStarts.filter((start) => start < first);
    this.#words = [];
    this.#sheet.replaceChildren();
  }

  /** @param {Round} round */
  #fill(round) {
    for (let index = this.#first, ahead = 0; index < round.words.length && ahead < CHARACTERS_AHEAD; index++) {
      const word = this.#words[index - this.#first] ?? this.#append(round, index);
      ahead += index > round.index ? word.length : 0;
    }
  }

  /**
   * @param {Round} round
   * @param {number} index
   */
  #append(round, index) {
    const { direction, against } = this.#directions;
    const word = new Word(round.words[index], round.rules, direction, against.has(index));
    this.#words.push(word);
    this.#sheet.append(word.node);
    return word;
  }

  /**
   * A replay can pass several keys between two frames, and go back and forth with them, so every word from the first
   * in sight is compared. That writes nothing where nothing changed.
   * @param {Round} round
   */
  #paint(round) {
    for (let index = this.#first; index <= Math.max(round.index, this.#paintedUpTo); index++) {
      const failed = index < round.index && !round.isExact(index);
      this.#words[index - this.#first]?.paint(round.typed[index] ?? [], failed);
    }
    this.#paintedUpTo = round.index;
  }

  /** Reads the layout once, and then only writes. */
  #placeCarets() {
    const lineHeight = this.element.clientHeight / 3;
    const caret = this.#round && this.#placeOf(this.#round, lineHeight);
    if (!caret || !lineHeight) {
      return;
    }
    const ghost = this.#ghost && this.#placeOf(this.#ghost, lineHeight);
    const topLine = Math.max(caret.line - 1, 0);
    const dropped = topLine > 0 ? this.#dropLinesAbove(topLine, lineHeight) : 0;
    // One word can be longer than the lines in sight, as in a script that has no spaces.
    this.#scroller.style.translate = `0 ${(dropped - topLine) * lineHeight}px`;
    this.#glide.to(caret.x, (caret.line - dropped) * lineHeight);
    this.#ghostCaret.hidden = !ghost;
    if (ghost) {
      this.#ghostCaret.style.transform = `translate(${ghost.x}px, ${(ghost.line - dropped) * lineHeight}px)`;
    }
    if (dropped === 1 && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.#sheet.animate({ translate: [`0 ${lineHeight}px`, "0 0"] }, SCROLL);
    }
  }

  /**
   * @param {Round} round
   * @param {number} lineHeight
   */
  #placeOf(round, lineHeight) {
    const word = this.#words[round.index - this.#first];
    if (!word) {
      return undefined;
    }
    const { x, y } = word.caretAt(round.typed[round.index].length);
    return { x, line: Math.round(y / lineHeight) };
  }

  /**
   * @param {number} topLine
   * @param {number} lineHeight
   * @returns {number} how many lines went
   */
  #dropLinesAbove(topLine, lineHeight) {
    const lineOf = this.#words.map((word) => Math.round(word.element.offsetTop / lineHeight));
    const dropped = lineOf.findLast((line) => line <= topLine) ?? 0;
    const gone = this.#words.splice(0, lineOf.indexOf(dropped));
    gone.forEach((word, place) => {
      if (lineOf[place] !== lineOf[place - 1]) {
        this.#lineStarts.push(this.#first + place);
      }
      word.node.remove();
    });
    this.#first += gone.length;
    return dropped;
  }
}
