import assert from "node:assert/strict";
import test from "node:test";
import { Attempt } from "../../main/resources/META-INF/resources/js/bomb/round/attempt.js";
import { citiesAt, TILE_SHAPE, tiling } from "../../main/resources/META-INF/resources/js/bomb/round/cities.js";

const start = { score: 0, defused: 0, typed: 0, mistakes: 0, fallen: 0, flown: 0 };
const record = { deck: { opening: [], endless: ["cat"] }, start, keys: [], millis: 0 };

/** A game that is a second old, on a clock that moves only by `pass`. */
function attemptIn(context, id) {
  let now = 5000;
  const sent = [];
  context.mock.timers.enable({ apis: ["setTimeout"] });
  context.mock.method(performance, "now", () => now);
  const send = (_, batch) => new Promise(() => sent.push(batch));
  const pass = (millis) => {
    now += millis;
    context.mock.timers.tick(millis);
  };
  return { attempt: new Attempt(id, { record, clock: 1000 }, { send }), sent, pass };
}

test("a tab in which nothing is typed sends no clock, which would shut out another tab's keys", (context) => {
  const { attempt, sent, pass } = attemptIn(context, "idle");
  pass(500);
  assert.deepEqual(sent, []);

  attempt.press("c", performance.now());
  pass(500);
  assert.deepEqual(sent, [{ from: 0, keys: [[1500, "c"]], clock: 2000 }]);
});

test("a bomb goes on falling while the device sleeps", (context) => {
  const { attempt } = attemptIn(context, "asleep");
  attempt.catchUp(500);
  assert.equal(attempt.look().millis, 1000);

  attempt.catchUp(7001);
  attempt.press("c", performance.now());
  assert.equal(attempt.look().over, true);
  assert.equal(attempt.keyCount, 0);
});

test("any number of cities fit on the stage, and use most of it", () => {
  for (let count = 1; count <= 1000; count++) {
    const { columns, tile } = tiling(count, 1400, 860);
    const height = tile / TILE_SHAPE;
    assert.ok(columns * tile <= 1400 && Math.ceil(count / columns) * height <= 860, `${count} fit`);
    assert.ok(count * tile * height > 0.5 * 1400 * 860, `${count} are large`);
  }
});

test("a replay shows who led and who stood at each moment", () => {
  const city = (name, millis, ...defusals) => ({
    name,
    millis,
    standing: false,
    score: defusals.length * 3,
    defused: defusals.length,
    defusals: defusals.map((at, index) => ({ millis: at, score: 3 * index + 3 })),
  });
  const cities = [city("ada", 12_000, 4000, 5000), city("bo", 8000, 1000)];
  const at = (millis) => citiesAt(cities, millis).map(({ name, score, standing }) => `${name} ${score} ${standing}`);

  assert.deepEqual(at(2000), ["bo 3 true", "ada 0 true"]);
  assert.deepEqual(at(9000), ["ada 6 true", "bo 3 false"]);
});
