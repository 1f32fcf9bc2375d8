import assert from "node:assert/strict";
import { test } from "node:test";
import { LiveGame } from "../../main/resources/META-INF/resources/js/bomb/live-game.js";

const deck = { opening: [], endless: ["cat"] };
const start = { score: 0, defused: 0, typed: 0, mistakes: 0, fallen: 0, flown: 0 };
globalThis.document = { cookie: "" };

/** Saves a paused game, and gives the routes in the order in which the server answered them within nine seconds. */
async function save(context, takeKeys) {
  const answered = [];
  context.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  context.mock.method(globalThis, "fetch", async (path) => {
    const route = path.split("/").at(-1);
    if (route === "input") {
      await takeKeys();
    }
    answered.push(route);
    return new Response("");
  });
  const live = new LiveGame("game", { deck, start, keys: [], millis: 0 });
  live.pause(0);
  live.save("slot", false);
  for (let second = 0; second < 9; second++) {
    context.mock.timers.tick(1000);
    await new Promise(setImmediate);
  }
  return answered;
}

test("a game under rules that the page does not have is not played", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const troubleWith = (rules) => new LiveGame("game", { deck, start, keys: [], millis: 0, rules }).delivery.trouble;

  assert.equal(troubleWith(1), "");
  assert.equal(troubleWith(2), "");
  assert.match(troubleWith(3), /does not know version 3/);
});

test("a save waits for its keys, however slowly the server takes them", async (context) => {
  const slowly = () => new Promise((resolve) => setTimeout(resolve, 7000));
  assert.deepEqual(await save(context, slowly), ["input", "saves"]);
});

test("a save does not wait for keys that cannot get through", async (context) => {
  assert.deepEqual(await save(context, () => Promise.reject(new Error("offline"))), ["saves"]);
});
