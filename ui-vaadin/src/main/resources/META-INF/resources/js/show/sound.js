/** Sounds made from oscillators. One switch, which this browser remembers, mutes those of every game. */

import { inBrowser } from "../storage.js";

/** @typedef {{wave: OscillatorType, hertz: number[], seconds: number}} Tune notes of equal length */

/** The solo quiz had the switch first, and browsers hold it under this name. */
const MUTED = "trivia.muted";
const VOLUME = 0.15;

/** @satisfies {Record<string, Tune>} */
export const TUNES = {
  join: { wave: "sine", hertz: [660, 990], seconds: 0.05 },
  tick: { wave: "square", hertz: [440], seconds: 0.09 },
  go: { wave: "square", hertz: [880], seconds: 0.35 },
  finish: { wave: "triangle", hertz: [784, 1047, 1319], seconds: 0.08 },
  place: { wave: "triangle", hertz: [392, 523, 659], seconds: 0.12 },
  fanfare: { wave: "sawtooth", hertz: [523, 523, 523, 659, 784, 659, 784, 1047], seconds: 0.14 },
};

/** @type {AudioContext | undefined} */
let context;
/** For a browser that stores nothing. */
let mutedHere = false;

/** @returns {boolean} */
export function isMuted() {
  return inBrowser.get(MUTED) ?? mutedHere;
}

/** @param {boolean} muted */
export function setMuted(muted) {
  mutedHere = muted;
  inBrowser.set(MUTED, muted);
}

/** Browsers keep a page silent until someone has pressed something on it. */
export function isBlocked() {
  return navigator.userActivation?.hasBeenActive === false;
}

/**
 * A tune that cannot be heard now is dropped. It would otherwise sound, with all the others, at the first press.
 * @param {Tune} tune
 */
export function play({ wave, hertz, seconds }) {
  if (isMuted() || isBlocked()) {
    return;
  }
  context ??= new AudioContext();
  context.resume();
  for (const [index, frequency] of hertz.entries()) {
    const start = context.currentTime + index * seconds;
    const end = start + 2 * seconds;
    const tone = new OscillatorNode(context, { type: wave, frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(VOLUME, start);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  }
}

/** Cuts off what is sounding, and lets go of the speakers. */
export function silence() {
  context?.close();
  context = undefined;
}
