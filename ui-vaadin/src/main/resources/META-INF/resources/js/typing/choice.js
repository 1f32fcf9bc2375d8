/** The mode and options that a player has chosen, and remembers from one visit to the next. */

import { inBrowser } from "../storage.js";
import { keysIn, MOST_KEYS } from "./drill-keys.js";

/** @typedef {"seconds" | "words" | "length"} Amount */
/** @typedef {{words: string[], quotes: string[]}} Packs */

/**
 * @typedef {object} Mode
 * @property {string} label
 * @property {Amount} [amount] the option that sets how long a game is
 * @property {boolean} [punctuation] whether the mode offers it, and numbers
 * @property {boolean} [keys] whether it dwells on some keys
 * @property {keyof Packs} [pack] the kind of pack that its text comes from
 */

/** @type {Record<string, Mode>} */
export const MODES = {
  timed: { label: "Timed", amount: "seconds", punctuation: true, pack: "words" },
  words: { label: "Words", amount: "words", punctuation: true, pack: "words" },
  quote: { label: "Quote", amount: "length", pack: "quotes" },
  correction: { label: "Correction", amount: "seconds", pack: "words" },
  drill: { label: "Drill", amount: "words", keys: true, pack: "words" },
  "sudden-death": { label: "Sudden death", amount: "seconds", punctuation: true, pack: "words" },
  custom: { label: "Custom" },
};

/** @type {Record<Amount, (string | number)[]>} */
export const AMOUNTS = {
  seconds: [15, 30, 45, 60, 120, 300, 600],
  words: [10, 25, 50, 100],
  length: ["any", "short", "medium", "long"],
};

/**
 * Whether a time limit is told in minutes.
 * @param {number} seconds
 */
export function isLong(seconds) {
  return seconds > 60;
}

/**
 * @typedef {object} Choice
 * @property {string} mode
 * @property {number} seconds
 * @property {number} words
 * @property {string} length
 * @property {boolean} punctuation
 * @property {boolean} numbers
 * @property {Record<keyof Packs, string>} packs
 * @property {string} text a custom game's
 * @property {string} keys a drill's; empty for the player's weakest
 */

/** @param {Packs} packs */
export function rememberedChoice(packs) {
  return onOffer(inBrowser.get("choice") ?? {}, packs);
}

/**
 * A choice with the default for whatever is not on offer.
 * @param {any} last
 * @param {Packs} packs the default of each kind first
 * @returns {Choice}
 */
export function onOffer(last, packs) {
  /** @type {(value: any, offered: unknown[], fallback: any) => any} */
  const oneOf = (value, offered, fallback) => (offered.includes(value) ? value : fallback);
  const text = typeof last.text === "string" ? last.text : "";
  const modes = Object.keys(MODES).filter((mode) => mode !== "custom" || text);
  return {
    mode: oneOf(last.mode, modes, "timed"),
    seconds: oneOf(last.seconds, AMOUNTS.seconds, 30),
    words: oneOf(last.words, AMOUNTS.words, 25),
    length: oneOf(last.length, AMOUNTS.length, "any"),
    punctuation: last.punctuation === true,
    numbers: last.numbers === true,
    packs: {
      words: oneOf(last.packs?.words, packs.words, packs.words[0]),
      quotes: oneOf(last.packs?.quotes, packs.quotes, packs.quotes[0]),
    },
    text,
    keys: typeof last.keys === "string" ? keysIn(last.keys).slice(0, MOST_KEYS).join("") : "",
  };
}

/**
 * A choice with the mode and the options of a game that was not made from it.
 * @param {Choice} choice
 * @param {Record<string, any>} game as the API gives it
 * @returns {Choice}
 */
export function withOptionsOf(choice, game) {
  const { amount, punctuation, pack } = MODES[game.mode];
  return {
    ...choice,
    mode: game.mode,
    ...(amount && { [amount]: game[amount] }),
    ...(punctuation && { punctuation: game.punctuation, numbers: game.numbers === true }),
    ...(pack && game.pack && { packs: { ...choice.packs, [pack]: game.pack } }),
    ...(game.mode === "drill" && { keys: game.drill }),
  };
}

/** @param {Choice} choice */
export function remember(choice) {
  inBrowser.set("choice", choice);
}

/**
 * The body of `POST /api/typing-games`: only the options that the mode has.
 * @param {Choice} choice
 */
export function requestFor(choice) {
  const { amount, punctuation, pack } = MODES[choice.mode];
  return {
    mode: choice.mode,
    ...(amount && choice[amount] !== "any" && { [amount]: choice[amount] }),
    ...(punctuation && { punctuation: choice.punctuation }),
    ...(punctuation && choice.numbers && { numbers: true }),
    ...(MODES[choice.mode].keys && choice.keys && { keys: choice.keys }),
    ...(pack ? { pack: choice.packs[pack] } : { text: choice.text, private: true }),
  };
}
