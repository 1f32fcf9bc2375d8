import assert from "node:assert/strict";
import { test } from "node:test";
import { clockAfterCountdown, untilTextIsDue } from "../../main/resources/META-INF/resources/js/typing/countdown.js";

test("the count runs until the text is due, and stays at 1 while it is fetched", async (context) => {
  let now = 0;
  context.mock.method(performance, "now", () => now);
  context.mock.method(globalThis, "setTimeout", (wake, millis) => {
    now += millis;
    wake();
  });
  const shown = new Set();

  await untilTextIsDue({ clock: -4210, textIn: 3210 }, (seconds) => shown.add(seconds));

  assert.deepEqual([...shown], [5, 4, 3, 2, 1]);
  assert.equal(now, 3210);
});

test("a text that comes in time leaves the signal where it is", () => {
  assert.equal(clockAfterCountdown(-800), -800);
});

test("the signal waits for a late text, for up to four seconds", () => {
  assert.deepEqual([1, 4000, 9000].map(clockAfterCountdown), [0, 0, 5000]);
});
