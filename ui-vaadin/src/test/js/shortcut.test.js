import assert from "node:assert/strict";
import { test } from "node:test";
import { shortcutOf } from "../../main/resources/META-INF/resources/js/keys/shortcut.js";

for (const [keyboard, key, code, shortcut] of [
  ["German", "y", "KeyZ", "Y"],
  ["Greek", "υ", "KeyY", "Y"],
  ["French", "&", "Digit1", "1"],
  ["numeric", "1", "Numpad1", "1"],
]) {
  test(`${key} on a ${keyboard} keyboard is ${shortcut}`, () => assert.equal(shortcutOf({ key, code }), shortcut));
}
