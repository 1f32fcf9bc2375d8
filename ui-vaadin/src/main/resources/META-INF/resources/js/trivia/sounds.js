/** The show's sounds, made from oscillators. Whether they are muted is remembered in this browser. */

import { inBrowser } from "../storage.js";

const MUTED = "trivia.muted";

/** @type {Record<"right" | "wrong" | "buzz", {wave: OscillatorType, hertz: number[], seconds: number}>} */
const TUNES = {
  right: { wave: "triangle", hertz: [523, 659, 784, 1047], seconds: 0.1 },
  wrong: { wave: "sawtooth", hertz: [196, 147], seconds: 0.22 },
  buzz: { wave: "square", hertz: [440], seconds: 0.15 },
};

export class Sounds {
  muted = inBrowser.get(MUTED) === true;
  /** @type {AudioContext | undefined} */
  #context;

  toggle() {
    this.muted = !this.muted;
    inBrowser.set(MUTED, this.muted);
  }

  /** @param {keyof typeof TUNES} name */
  play(name) {
    if (this.muted) {
      return;
    }
    this.#context ??= new AudioContext();
    const context = this.#context;
    context.resume();
    const { wave, hertz, seconds } = TUNES[name];
    hertz.forEach((frequency, index) => {
      const start = context.currentTime + index * seconds;
      const end = start + 2 * seconds;
      const tone = new OscillatorNode(context, { type: wave, frequency });
      const volume = new GainNode(context);
      volume.gain.setValueAtTime(0.15, start);
      volume.gain.exponentialRampToValueAtTime(0.001, end);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(end);
    });
  }

  close() {
    this.#context?.close();
    this.#context = undefined;
  }
}
