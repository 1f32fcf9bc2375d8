import assert from "node:assert/strict";
import { test } from "node:test";
import { timeOf } from "../../main/resources/META-INF/resources/js/keys/time.js";

test("a stamp from before a slow frame is kept", () => assert.equal(timeOf(4700, 5000), 4700));

test("a stamp that cannot be right gives way to the present", () => {
  for (const stamp of [0, -3, 12, 5001, Date.UTC(2026), Number.NaN, undefined]) {
    assert.equal(timeOf(stamp, 5000), 5000);
  }
  assert.equal(timeOf(0, 400), 400);
});
