import assert from "node:assert/strict";
import { test } from "node:test";
import { strokeFor } from "../../main/resources/META-INF/resources/js/typing/finger-guide.js";

const layout = { name: "two keys", rows: ["fj"], fingers: ["left index", "right index"] };

test("a capital takes Shift from the other hand", () => {
  assert.deepEqual(strokeFor(layout, "f"), [{ key: "f", finger: "left index" }]);
  assert.deepEqual(strokeFor(layout, "F"), [
    { key: "right shift", finger: "right little" },
    { key: "f", finger: "left index" },
  ]);
  assert.equal(strokeFor(layout, "J")[0].key, "left shift");
});

test("a character that the layout lacks has no stroke", () => {
  assert.deepEqual(strokeFor(layout, "é"), []);
});
