import assert from "node:assert/strict";
import { test } from "node:test";
import { hostOf, isBehind, nextStep } from "../../main/resources/META-INF/resources/js/quiz/quiz.js";

const at = (number, phase, you) => ({ number, of: 3, phase, you });

test("a reply that was overtaken does not take a phone back", () => {
  assert.ok(isBehind(at(1, "judged"), at(2, "bet")));
  assert.ok(isBehind(at(2, "bet"), at(2, "answer")));
  assert.ok(isBehind(at(2, "bet", { balance: 9 }), at(2, "bet", { balance: 9, bet: 5 })));
  assert.ok(isBehind(at(2, "answer", { bet: 5 }), at(2, "answer", { bet: 5, answer: "Lima" })));
});

test("an accepted answer, a removal and an early end are news", () => {
  const wrong = at(2, "judged", { answer: "Lyma", right: false });
  assert.ok(!isBehind(at(2, "judged", { answer: "Lyma", right: true }), wrong));
  assert.ok(!isBehind(at(2, "judged"), wrong));
  assert.ok(!isBehind(at(2, "over", {}), at(2, "bet", { bet: 5 })));
});

test("the host moves on only from a judged question, and names it", () => {
  assert.equal(nextStep(at(2, "answer")), undefined);
  assert.deepEqual(nextStep(at(2, "judged")), { label: "Next question", action: "trivia/next", body: { number: 2 } });
  assert.equal(nextStep(at(3, "judged")).label, "Show the podium");
});

test("the host is pleased when half of the room is right, counting those who were silent", () => {
  const theme = { host: "asks", hostPleased: "pleased", hostSorry: "sorry" };
  const spread = [
    { count: 2, right: true },
    { count: 1, right: false },
  ];
  assert.equal(hostOf({ theme, players: 4 }), "asks");
  assert.equal(hostOf({ theme, spread, players: 4 }), "pleased");
  assert.equal(hostOf({ theme, spread, players: 5 }), "sorry");
});
