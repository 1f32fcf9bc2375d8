import assert from "node:assert/strict";
import { test } from "node:test";
import { directionsOf } from "../../main/resources/META-INF/resources/js/typing/direction.js";

for (const [text, direction, against = []] of [
  ["plain words", "ltr"],
  ["١٢٣ 456", "ltr"],
  ["1. שלום עולם", "rtl"],
  ["— مرحبا", "rtl"],
  ["Google שלום", "rtl"],
  ["JavaScript היא שפה", "rtl"],
  ["שלום means peace", "ltr"],
  ["גרתי New York 5 שנים טובות", "rtl", [1, 2]],
  ["they said שלום - עולם to us", "ltr", [2, 3, 4]],
]) {
  test(`"${text}" runs ${direction}`, () => {
    assert.deepEqual(directionsOf(text.split(" ")), { direction, against: new Set(against) });
  });
}
