/** Keeps a game's field where the keys go, and the game where it can be seen. */

const TAKES_ITS_OWN_KEYS = "input, textarea, select, dialog, [contenteditable], [role=dialog], [role=listbox]";

/**
 * Whether a key has no other job where it was pressed.
 * @param {KeyboardEvent} event
 */
export function isStray(event) {
  const target = /** @type {Element} */ (event.target);
  const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  const works = /^(Enter| |Arrow.*)$/.test(event.key) && target.closest("button, a, summary");
  const movesOn = /^(Tab|Shift|F\d+)$/.test(event.key);
  return !shortcut && !works && !movesOn && !target.closest(TAKES_ITS_OWN_KEYS);
}

/**
 * A click or tap during play leaves the focus where it is, so that it costs no key and closes no keyboard.
 * @param {() => boolean} isPlaying
 * @param {AbortSignal} until
 */
export function holdFocus(isPlaying, until) {
  /** @param {MouseEvent} event */
  const hold = (event) => {
    if (isPlaying() && !(/** @type {Element} */ (event.target).closest(TAKES_ITS_OWN_KEYS))) {
      event.preventDefault();
    }
  };
  document.addEventListener("mousedown", hold, { signal: until });
}

/**
 * Scrolls a game back into view when a phone's keyboard covers it.
 * @param {HTMLElement} game
 * @param {"start" | "end"} block the end of it that matters more, if there is no room for both
 * @param {HTMLElement} field
 * @param {AbortSignal} until
 * @returns {() => void} looks again, for when the page has changed
 */
export function keepInSight(game, block, field, until) {
  const look = () => {
    if (visualViewport && document.activeElement === field) {
      const { top, bottom } = game.getBoundingClientRect();
      const margin = Number.parseFloat(getComputedStyle(game).scrollMarginTop);
      if (
        top - margin < visualViewport.offsetTop - 1 ||
        bottom > visualViewport.offsetTop + visualViewport.height + 1
      ) {
        game.scrollIntoView({ block });
      }
    }
  };
  visualViewport?.addEventListener("resize", look, { signal: until });
  // Not at once: the tap that gave the focus would end on whatever had scrolled under the finger.
  field.addEventListener("focus", () => requestAnimationFrame(look));
  return look;
}
