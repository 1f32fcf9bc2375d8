import assert from "node:assert/strict";
import { test } from "node:test";
import {
  doorOf,
  missingNames,
  ordinal,
  waitingFor,
} from "../../main/resources/META-INF/resources/js/contests/contest.js";

const race = { phase: "racing", players: 30, missing: { count: 2, names: ["Ada", "Bo"] } };

test("a timed race names who is missing once its time is up", () => {
  assert.equal(waitingFor({ ...race, settings: { seconds: 15 }, clock: 14_999 }), "");
  assert.equal(waitingFor({ ...race, settings: { seconds: 15 }, clock: 15_000 }), "Waiting for Ada and Bo");
});

test("a race over a text names them once few are left", () => {
  assert.equal(waitingFor({ ...race, settings: {}, players: 2 }), "");
  assert.equal(waitingFor({ ...race, settings: {} }), "Waiting for Ada and Bo");
});

test("a long list ends in a count", () => {
  assert.equal(
    missingNames({ missing: { count: 30, names: [..."abcdefghij"] } }),
    "a, b, c, d, e, f, g, h and 22 more",
  );
});

test("a stage of a tournament shows the tournament's way in", () => {
  assert.deepEqual(doorOf({ code: "OWN", url: "http://lab/contests/OWN", tournament: "CUP" }), {
    code: "CUP",
    url: "http://lab/tournaments/CUP",
    qr: "/api/tournaments/CUP/qr.svg",
  });
});

test("places are said as in English", () => {
  assert.equal([1, 2, 3, 4, 11, 12, 21, 113].map(ordinal).join(" "), "1st 2nd 3rd 4th 11th 12th 21st 113th");
});
