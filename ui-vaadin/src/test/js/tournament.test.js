import assert from "node:assert/strict";
import { test } from "node:test";
import { nextMove } from "../../main/resources/META-INF/resources/js/tournaments/steps.js";
import { admitted, described } from "../../main/resources/META-INF/resources/js/tournaments/tournament.js";

const stages = [{ name: "Heat A" }, { name: "Heat B" }, { name: "Final" }];

function labelsOfReveal(players) {
  const labels = [];
  for (let hidden = players; hidden > 0; ) {
    const { label, body } = nextMove({ phase: "finished", stage: 3, stages, hidden: true }, hidden);
    assert.ok(body.rank <= hidden, `a press reveals nothing of ${hidden}`);
    labels.push(label.replace("Reveal ", ""));
    hidden = body.rank - 1;
  }
  return labels;
}

test("a large field is revealed by screenfuls, and its best five one by one", () => {
  assert.deepEqual(labelsOfReveal(21), [
    "21st place",
    "places 11 to 20",
    "places 6 to 10",
    "5th place",
    "4th place",
    "3rd place",
    "2nd place",
    "the champion",
  ]);
});

test("no field takes more than eleven presses", () => {
  for (let players = 1; players <= 1000; players++) {
    assert.ok(labelsOfReveal(players).length <= 11);
  }
});

test("the next stage is offered only when the one before is over", () => {
  assert.equal(nextMove({ phase: "playing", stage: 1, stages }, 0), undefined);
  assert.equal(nextMove({ phase: "between", stage: 1, stages }, 0).label, "Open stage 2: Heat B");
  assert.equal(nextMove({ phase: "finished", stage: 3, stages, hidden: false }, 0), undefined);
});

test("a stage says whom it admits", () => {
  assert.equal(admitted({}, stages), "everyone");
  assert.equal(admitted({ admit: { teams: ["Red", "Blue"] } }, stages), "the teams Red and Blue");
  assert.equal(admitted({ admit: { top: 1, of: [2] } }, stages), "the winner of Heat B");
  assert.equal(admitted({ admit: { top: 4, of: [1, 2] } }, stages), "the best 4 of each of Heat A and Heat B");
});

test("the line under a stage's name is short, and does not repeat the name", () => {
  const evening = [
    { name: "Heat", game: "typing" },
    { name: "Bomb round", game: "bomb" },
    { name: "Pub quiz", game: "trivia" },
    { name: "Final", game: "typing", admit: { top: 3, of: [1, 2, 3] } },
    { name: "Encore", game: "bomb", admit: { top: 1, of: [1, 2, 4] } },
  ];
  assert.deepEqual(
    evening.map((stage) => described(stage, evening)),
    [
      "Typing race, for everyone",
      "For everyone",
      "For everyone",
      "Typing race, for the best 3 of each earlier stage",
      "Bomb round, for the winner of each of Heat, Bomb round and Final",
    ],
  );
});
