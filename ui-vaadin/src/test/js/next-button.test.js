import assert from "node:assert/strict";
import { test } from "node:test";
import { NextButton } from "../../main/resources/META-INF/resources/js/show/next-button.js";

/** What a Space does while the button stands that far down a window of 800 pixels. */
function spaceWithButtonAt(top, height = 40) {
  const page = new EventTarget();
  let pressed = false;
  const button = Object.assign(new EventTarget(), {
    setAttribute() {},
    append() {},
    getBoundingClientRect: () => ({ top, bottom: top + height }),
    click: () => (pressed = true),
  });
  Object.assign(globalThis, {
    document: { createElement: () => button },
    addEventListener: page.addEventListener.bind(page),
    Element: class {},
    innerHeight: 800,
  });
  new NextButton(new AbortController().signal);
  const scrolls = page.dispatchEvent(Object.assign(new Event("keydown", { cancelable: true }), { key: " " }));
  return { pressed, scrolls };
}

test("Space presses the next button only while that is in sight", () => {
  assert.deepEqual(spaceWithButtonAt(300), { pressed: true, scrolls: false });
  assert.deepEqual(spaceWithButtonAt(-300), { pressed: false, scrolls: true });
  assert.deepEqual(spaceWithButtonAt(900), { pressed: false, scrolls: true });
  assert.deepEqual(spaceWithButtonAt(0, 0), { pressed: false, scrolls: true });
});
