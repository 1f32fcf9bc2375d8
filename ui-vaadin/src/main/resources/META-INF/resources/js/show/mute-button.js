/** The switch for all sound, and a word on why there is none yet. */

import { button, el } from "../dom.js";
import { isBlocked, isMuted, setMuted, silence } from "./sound.js";

/** @param {AbortSignal} until */
export function muteButton(until) {
  const hint = el("span", { class: "muted sound-hint" }, "Click anywhere for sound");
  const mute = button("Mute", toggle, { class: "button mute" });

  function toggle() {
    setMuted(!isMuted());
    silence();
    show();
  }

  function show() {
    mute.setAttribute("aria-pressed", String(isMuted()));
    hint.hidden = isMuted() || !isBlocked();
  }

  for (const type of ["click", "keyup", "storage"]) {
    addEventListener(type, show, { signal: until });
  }
  show();
  return el("span", { class: "row sound-switch" }, hint, mute);
}
