import assert from "node:assert/strict";
import { test } from "node:test";
import { narrowed, overtakers, raceAt, shares } from "../../main/resources/META-INF/resources/js/contests/track.js";

const lane = (name, bySecond, characters, millis) => ({
  name,
  bySecond,
  characters,
  millis,
  wpm: 99,
  outcome: "counted",
});
const race = {
  round: 1,
  characters: 20,
  lanes: [lane("late", [2, 12], 20, 2500), lane("early", [8, 10, 15], 20, 3400)],
};
const standing = (millis) => raceAt(race, millis).lanes.map(({ name, characters }) => [name, characters]);

test("a replay moves between the seconds, and the lead can change", () => {
  assert.deepEqual(standing(500), [
    ["early", 4],
    ["late", 1],
  ]);
  assert.deepEqual(standing(2250), [
    ["late", 16],
    ["early", 11.25],
  ]);
});

test("a lane shows its result only once it has finished", () => {
  assert.deepEqual(
    raceAt(race, 3000).lanes.map(({ outcome, wpm }) => [outcome, wpm]),
    [
      ["counted", 99],
      ["running", 60],
    ],
  );
});

test("a winner with a typo leads from her finish on, and the replay ends in the recorded order", () => {
  const typo = { ...lane("typo", [8, 16], 16, 2000), wpm: 96 };
  const clean = { ...lane("clean", [5, 10, 15], 20, 4000), wpm: 60 };
  const flagged = { ...lane("flagged", [20], 20, 1000), wpm: 240, outcome: "pending" };
  const order = (lanes, millis) => raceAt({ round: 1, characters: 20, lanes }, millis).lanes.map(({ name }) => name);
  assert.deepEqual(order([typo, clean], 3900), ["typo", "clean"]);
  assert.deepEqual(order([typo, clean, flagged], 4000), ["typo", "clean", "flagged"]);
});

test("the track of a text is as long as the text", () => {
  assert.deepEqual(shares(raceAt(race, 1000), 1000), [0.4, 0.1]);
});

test("against the clock the leader reaches the line as time runs out", () => {
  const timed = { round: 1, seconds: 30, lanes: [{ characters: 64 }, { characters: 32 }] };
  assert.deepEqual(shares(timed, 15_000), [0.5, 0.25]);
  assert.deepEqual(shares(timed, 40_000), [1, 0.5]);
});

/** @param {string} names */
const order = (names, characters = 1) => [...names].map((name) => ({ name, characters }));

test("only those who have passed someone are overtakers", () => {
  assert.deepEqual(overtakers(order("abcd"), order("cabd")), ["c"]);
  assert.deepEqual(overtakers(order("abcd"), order("bcd")), []);
  assert.deepEqual(overtakers(order("abc"), order("azb")), []);
  assert.deepEqual(overtakers(order("ab", 0), [...order("b"), ...order("a", 0)]), []);
});

test("fewer lanes keep the racer's own, and its place", () => {
  const near = (own) => {
    const race = narrowed({ lanes: order("abcde"), ahead: 10, own }, 3);
    return [race.lanes.map(({ name }) => name).join(""), race.lanes[race.own].name, race.ahead + race.own];
  };
  assert.deepEqual([0, 2, 4].map(near), [
    ["abc", "a", 10],
    ["bcd", "c", 12],
    ["cde", "e", 14],
  ]);
});
