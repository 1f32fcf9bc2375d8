/** The quiz's tunes. */

import { isMuted, play, setMuted, silence } from "../show/sound.js";

/** @import { Tune } from "../show/sound.js" */

/** @type {Record<"right" | "wrong" | "buzz", Tune>} */
const TUNES = {
  right: { wave: "triangle", hertz: [523, 659, 784, 1047], seconds: 0.1 },
  wrong: { wave: "sawtooth", hertz: [196, 147], seconds: 0.22 },
  buzz: { wave: "square", hertz: [440], seconds: 0.15 },
};

export class Sounds {
  get muted() {
    return isMuted();
  }

  toggle() {
    setMuted(!isMuted());
  }

  /** @param {keyof typeof TUNES} name */
  play(name) {
    play(TUNES[name]);
  }

  close() {
    silence();
  }
}
