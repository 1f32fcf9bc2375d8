import assert from "node:assert/strict";
import { test } from "node:test";
import { verdict } from "../../main/resources/META-INF/resources/js/typing/ghost-race.js";

const game = (wpm, rightWords, more) => ({
  result: { finished: true, mistakes: 0, rightWords, ...more },
  unrounded: { wpm },
});
const slip = { mistakes: 1 };
const left = { finished: false };

for (const [name, mode, own, ghost, sentence] of [
  ["the faster of two whole games wins", "words", game(60, 8, slip), game(50, 10), "You beat the ghost by 10.0 WPM"],
  ["games that show alike are level", "words", game(60.04, 10), game(59.96, 10), "A dead heat with the ghost."],
  ["a quick ghost that died loses", "sudden-death", game(40, 20), game(150, 1, slip), "You beat the ghost, with 20"],
  ["a quick racer who dies loses", "sudden-death", game(150, 1, slip), game(40, 20), "The ghost won, with 20"],
  ["of two who die, the further wins", "sudden-death", game(40, 5, slip), game(90, 4, slip), "You beat the ghost"],
  ["a quick ghost that left loses", "timed", game(40, 20), game(150, 2, left), "You beat the ghost, with 20"],
  ["waiting out the clock beats nobody", "timed", game(1, 0), game(60, 9, left), "The ghost won, with 9"],
  ["at one distance, lasting wins", "sudden-death", game(90, 9, slip), game(40, 9), "The ghost won: it lasted"],
]) {
  test(name, () => {
    const said = verdict(mode, own, ghost);
    assert.equal(said.sentence.slice(0, sentence.length), sentence);
    assert.equal(said.won, sentence.startsWith("You"));
  });
}
