import assert from "node:assert/strict";
import { test } from "node:test";
import { oneDecimal } from "../../main/resources/META-INF/resources/js/typing/figures.js";

/** A quotient to one decimal, a half up, in whole numbers. */
function tenths(dividend, divisor) {
  const count = (20n * BigInt(dividend) + BigInt(divisor)) / (2n * BigInt(divisor));
  return `${count / 10n}.${count % 10n}`;
}

test("127 right of 129 is 98.4", () => {
  assert.equal(oneDecimal((100 * 127) / 129), "98.4");
});

test("speeds and accuracies are rounded once", () => {
  let seed = 5;
  const below = (limit) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  for (let tries = 0; tries < 50_000; tries++) {
    const right = below(2000);
    const typed = right + 1 + below(100);
    const millis = 1000 + below(120_000);
    assert.equal(oneDecimal((100 * right) / typed), tenths(100 * right, typed));
    assert.equal(oneDecimal((right * 12_000) / millis), tenths(right * 12_000, millis));
  }
});
