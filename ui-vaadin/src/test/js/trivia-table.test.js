import assert from "node:assert/strict";
import { test } from "node:test";
import { ending, moodOf, reaction } from "../../main/resources/META-INF/resources/js/trivia/table.js";

const judged = { phase: "judged", number: 1, balances: [900], question: { text: "Capital of Peru?" } };
const miss = { right: false, timedOut: false, seat: 0, change: -100 };

test("the host says that an answer was wrong, what it cost, and what was right", () => {
  const table = { ...judged, last: { ...miss, answer: "Lima" } };

  assert.equal(reaction(table), "Wrong. You lost 100 chips. The answer is “Lima”.");
  assert.equal(moodOf(table), "wrong");
});

test("the host offers a second chance, and asks again once it is taken", () => {
  const table = { ...judged, phase: "buzz", balances: [900, 1000], last: miss };

  assert.equal(reaction(table), "Wrong. Player 1 lost 100 chips. Player 2 may try.");
  assert.equal(reaction({ ...table, phase: "bet" }), "");
  assert.equal(moodOf({ ...table, phase: "bet" }), "asking");
});

test("a question that passed blames nobody", () => {
  const table = { ...judged, last: { right: false, timedOut: false, change: 0, answer: "Lima" } };

  assert.equal(reaction(table), "Passed. The answer is “Lima”.");
  assert.equal(moodOf(table), "asking");
});

test("a picture is named by its letter", () => {
  const choices = ["a", "b"].map((digit) => `/media/${digit.repeat(64)}`);
  const table = { ...judged, question: { choices }, last: { ...miss, answer: choices[1] } };

  assert.match(reaction(table), /The answer is picture B\.$/);
});

test("the ending names the winner, or a draw", () => {
  const outcome = (balances, winner) => ending({ reason: "stopped", balances, winner }).outcome;

  assert.equal(outcome([1200, 1], 0), "Player 1 wins with 1,200 chips.");
  assert.equal(outcome([1000, 1000]), "It is a draw, at 1,000 chips each.");
});
