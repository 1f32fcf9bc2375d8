import assert from "node:assert/strict";
import { test } from "node:test";
import { Playback } from "../../main/resources/META-INF/resources/js/replay/playback.js";

const place = ({ millis, count }) => [millis, count];

test("steps that share a time are passed one by one", () => {
  const playback = new Playback([0, 200, 200], 1000);
  playback.forward();
  playback.forward();
  assert.deepEqual(place(playback), [200, 2]);
  playback.back();
  assert.deepEqual(place(playback), [0, 1]);
});

test("seeking counts the steps at or before a time, and stays inside the game", () => {
  const playback = new Playback([0, 200, 200], 1000);
  playback.seek(200);
  assert.deepEqual(place(playback), [200, 3]);
  playback.seek(5000);
  assert.deepEqual(place(playback), [1000, 3]);
});

test("the end comes after the last step", () => {
  const playback = new Playback([0], 1000);
  playback.forward();
  assert.equal(playback.atEnd, false);
  playback.forward();
  assert.equal(playback.atEnd, true);
});
