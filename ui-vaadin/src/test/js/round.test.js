import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Rerun } from "../../main/resources/META-INF/resources/js/typing/rerun.js";
import { Round } from "../../main/resources/META-INF/resources/js/typing/round.js";

const CASES = new URL("../../../../command-side/src/test/resources/typing.jsonl", import.meta.url);
const games = readFileSync(process.env.TYPING_CASES ?? CASES, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

function playedUpTo(millis, game) {
  const round = new Round(game);
  for (const [time, key] of game.keys) {
    if (time - (round.startedAt ?? time) <= millis) {
      round.press(time, key);
    }
  }
  return round;
}

function assertNear(figures, expected, names) {
  for (const name of names) {
    assert.ok(Math.abs(figures[name] - expected[name]) <= 0.011, `${name} is ${figures[name]}, not ${expected[name]}`);
  }
}

const bare = (word) => word.toLowerCase().replace(/^\p{P}+|\p{P}+$/gu, "");

test("the file of cases is whole", () => assert.ok(games.length >= 66));

for (const game of games) {
  test(game.name, () => {
    const round = playedUpTo(Infinity, game);
    round.reach(Infinity);

    assert.equal(round.ended, game.expect.finished);
    assertNear(round.figures(game.expect.finished ? undefined : game.expect.millis), game.expect, [
      "millis",
      "wpm",
      "raw",
      "accuracy",
      "mistakes",
    ]);
    const mistyped = [...round.mistyped].sort((a, b) => a - b).map((index) => bare(round.words[index]));
    assert.deepEqual(mistyped, game.expect.mistyped);
    for (const point of game.expect.series) {
      const millis = point.second * 1000;
      assertNear(playedUpTo(millis, game).figures(millis), point, ["wpm", "accuracy"]);
    }
  });
}

test("a rerun goes back as well as forward, and counts from a race's signal", () => {
  const keys = [
    [900, "a"],
    [1000, "x"],
    [1100, "backspace"],
  ];
  const rerun = new Rerun({ mode: "words", text: "ab", startsAt: 500, keys });

  assert.deepEqual(rerun.mistakeTimes, [500]);
  assert.deepEqual(rerun.after(3).typed, [["a"]]);
  assert.deepEqual(rerun.after(2).typed, [["a", "x"]]);
});
