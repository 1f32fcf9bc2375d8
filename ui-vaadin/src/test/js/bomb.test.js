import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { linesOf } from "../../main/resources/META-INF/resources/js/bomb/art.js";
import { COLUMNS, ROWS } from "../../main/resources/META-INF/resources/js/bomb/grid.js";
import { fallMillis, NEWEST_RULES, planeColumn, Raid } from "../../main/resources/META-INF/resources/js/bomb/rules.js";
import { compose } from "../../main/resources/META-INF/resources/js/bomb/scene.js";
import { timeline } from "../../main/resources/META-INF/resources/js/bomb/timeline.js";

const read = (path) => linesOf(readFileSync(new URL(path, import.meta.url), "utf8"));
const picture = (name) => read(`../../main/resources/META-INF/resources/js/bomb/art/${name}.txt`);
const art = { city: picture("city"), plane: picture("plane"), bomb: picture("bomb") };
const deck = { opening: [], endless: ["everything"] };
const start = { score: 0, defused: 0, typed: 0, mistakes: 0, fallen: 0, flown: 0 };

/** Where each run of an ink lies on the screen. */
function find(ink, raid, millis) {
  return compose(art, { raid, millis, over: false }).flatMap((runs, row) => {
    let column = 0;
    return runs.flatMap((run) => {
      column += run.text.length;
      return run.ink === ink ? [{ row, left: column - run.text.length, right: column, text: run.text }] : [];
    });
  });
}

for (const game of read("../../../../command-side/src/test/resources/bomb.jsonl").map((line) => JSON.parse(line))) {
  test(`shared case: ${game.name}`, () => {
    for (let rules = game.rules ?? 1; rules <= (game.rules ?? NEWEST_RULES); rules++) {
      const raid = new Raid({ ...game, rules }, game.keys);
      const position = raid.at(game.clock);
      const over = raid.landsBy(game.clock);
      const plane = planeColumn(position.flown);
      assert.deepEqual(
        { over, position, code: raid.code, fallMillis: fallMillis(position.defused), plane },
        game.expect,
      );
    }
  });
}

test("a bomb falls straight down to a roof, with the longest code wholly on screen, wherever it is dropped", () => {
  for (let flown = 0; flown < 5000; flown += 110) {
    const raid = new Raid({ deck, start: { ...start, flown } });
    const columns = new Set();
    for (let millis = 0; millis <= 7000; millis += 250) {
      const [code] = find("code", raid, millis);
      assert.equal(code.text, "everything");
      columns.add(code.left);
    }
    assert.equal(columns.size, 1);
    assert.ok(find("bomb", raid, 7000).at(-1).row >= ROWS - art.city.length - 1);
  }
});

test("the plane flies up to the scoreboard, then starts again from the first column", () => {
  const raid = new Raid({ deck, start });
  const [scoreboard] = find("scoreboard", raid, 0);
  assert.equal(scoreboard.right, COLUMNS);
  assert.equal(Math.max(...find("plane", raid, 4179).map(({ right }) => right)), scoreboard.left);
  assert.equal(find("plane", raid, 4180)[0].left, 0);
});

test("a right letter shifts the code, and a pause hides it", () => {
  const raid = new Raid({ deck: { opening: ["book"], endless: ["everything"] }, start });
  const shown = ["b", "x", "o", "o", "pause"].map((key) => {
    raid.press(0, key);
    return find("code", raid, 0)[0]?.text;
  });
  assert.deepEqual(shown, ["ook", "ook", "ok", "k", undefined]);
});

test("a replay leaves the pauses out", () => {
  const keys = [
    [100, "e"],
    [200, "pause"],
    [9000, "resume"],
    [9050, "x"],
  ];
  assert.deepEqual(timeline({ deck, start: { ...start, flown: 500 }, keys, millis: 15_800 }), {
    keys: [
      [100, "e"],
      [250, "x"],
    ],
    mistakes: [250],
    duration: 7000,
  });
});
