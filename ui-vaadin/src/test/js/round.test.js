import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Rerun } from "../../main/resources/META-INF/resources/js/typing/rerun.js";
import { Round } from "../../main/resources/META-INF/resources/js/typing/round.js";

const FOLDER = new URL("../../../../command-side/src/test/resources/", import.meta.url);
const read = (file) =>
  readFileSync(new URL(file, FOLDER), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const older = read(process.env.TYPING_CASES ?? "typing.jsonl");
const games = [
  ...older,
  ...older.map((game) => ({ ...game, name: `${game.name}, under rules 2`, rules: 2 })),
  ...read("typing-rules-2.jsonl"),
];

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

test("the files of cases are whole", () => assert.ok(games.length >= 2 * 66 + 24));

test("rules that the page does not have are refused", () => {
  for (const rules of [0, 3, 1.5]) {
    assert.throws(() => new Round({ mode: "words", text: "a", rules }), /does not know version/);
  }
});

test("a typist is stuck only in a wrong last word, and without spaces only at its end", () => {
  const isStuck = (text, typed, mode = "custom") => {
    const round = new Round({ mode, seconds: 15, text, rules: 2 });
    for (const key of typed) {
      round.press(0, key);
    }
    return round.isStuckAtEnd;
  };
  assert.deepEqual(
    [isStuck("a bc", "x"), isStuck("a bc", "a b"), isStuck("a bc", "a x"), isStuck("a bc", "a x", "timed")],
    [false, false, true, false],
  );
  assert.deepEqual([isStuck("你好吗", "你号"), isStuck("你好吗", "你好马")], [false, true]);
});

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
