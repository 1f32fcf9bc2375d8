import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { KeyQueue } from "../../main/resources/META-INF/resources/js/keys/queue.js";

let batches;
let replies;

beforeEach(() => {
  const items = new Map();
  const storage = {
    getItem: (name) => items.get(name) ?? null,
    setItem: (name, value) => items.set(name, value),
    removeItem: (name) => items.delete(name),
  };
  Object.defineProperty(globalThis, "sessionStorage", { value: storage, configurable: true });
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  batches = [];
  replies = [];
});

afterEach(() => mock.timers.reset());

function reply(status, body = {}, headers = {}) {
  return { ok: status === 200, status, body, headers: new Headers(headers) };
}

function queueWith(options = {}) {
  const send = async (_path, batch) => {
    batches.push(batch);
    return replies.shift() ?? reply(200, { status: "running" });
  };
  return new KeyQueue("game", { send, ...options });
}

async function pass(millis) {
  for (let passed = 0; passed < millis; passed += 50) {
    mock.timers.tick(50);
    await new Promise(setImmediate);
  }
}

test("keys go once a second, numbered, and nothing goes while there is no news", async () => {
  const queue = queueWith();
  queue.push(0, "a");
  await pass(950);
  assert.equal(batches.length, 0);
  await pass(50);
  queue.push(1100, "b");
  await pass(5000);
  assert.deepEqual(batches, [
    { from: 0, keys: [[0, "a"]] },
    { from: 1, keys: [[1100, "b"]] },
  ]);
});

test("a key is never at or before a clock that was sent, even one that got no reply", async () => {
  const queue = queueWith({ clock: () => 1000.7 });
  replies.push(reply(0));
  await pass(1000);
  assert.equal(batches[0].clock, 1000);
  assert.equal(queue.push(990, "a"), 1001);
});

test("only one request is in flight", async () => {
  const queue = queueWith();
  replies.push(new Promise(() => {}));
  queue.push(0, "a");
  await pass(1000);
  queue.push(1, "b");
  queue.flush();
  await pass(5000);
  assert.equal(batches.length, 1);
});

test("a long backlog goes 500 keys at a time, with a clock that the rest does not break", async () => {
  const queue = queueWith({ clock: () => 9000 });
  for (let index = 0; index < 700; index++) {
    queue.push(index * 10, "a");
  }
  const flushed = queue.flush();
  await pass(200);
  await flushed;
  assert.deepEqual(
    batches.map(({ from, keys, clock }) => [from, keys.length, clock]),
    [
      [0, 500, 4999],
      [500, 200, 9000],
    ],
  );
});

test("a busy server is left alone for as long as it asks, and then gets the same keys", async () => {
  const connection = [];
  const queue = queueWith({ onConnection: (connected) => connection.push(connected) });
  replies.push(reply(503, {}, { "Retry-After": "4" }));
  queue.push(0, "a");
  await pass(4950);
  assert.equal(batches.length, 1);
  await pass(1100);
  assert.deepEqual(batches[1], batches[0]);
  assert.deepEqual(connection, [false, true]);
});

test("Send-Every slows the sending down until a reply comes without it", async () => {
  queueWith({ clock: () => Date.now() });
  replies.push(reply(200, { status: "running" }, { "Send-Every": "3000" }));
  await pass(5000);
  assert.deepEqual(
    batches.map(({ clock }) => clock),
    [1000, 4000, 5000],
  );
});

test("keys that the server has lost are sent again", async () => {
  const queue = queueWith();
  queue.push(0, "a");
  await pass(1000);
  queue.push(1100, "b");
  replies.push(reply(409, { next: 0 }));
  await pass(1100);
  assert.deepEqual([batches[2].from, batches[2].keys.length], [0, 2]);
});

test("keys that differ from another tab's stop the queue, with the server's reason", async () => {
  const refusals = [];
  const queue = queueWith({ onRefusal: (detail) => refusals.push(detail) });
  replies.push(reply(409, { next: 3, detail: "Another tab." }));
  queue.push(0, "a");
  await pass(5000);
  assert.deepEqual(refusals, ["Another tab."]);
  assert.equal(batches.length, 1);
});

test("a reloaded page takes up the keys that the server does not have", () => {
  const before = queueWith();
  before.push(0, "a");
  before.push(90, "b");
  before.stop();
  assert.deepEqual(queueWith({ stored: 1 }).unsent, [[90, "b"]]);
});

test("the reply that ends a game leaves nothing behind", async () => {
  const queue = queueWith({ clock: () => Date.now() });
  replies.push(reply(200, { status: "finished" }));
  queue.push(0, "a");
  await pass(5000);
  assert.equal(batches.length, 1);
  assert.equal(sessionStorage.getItem("typeathon.keys.game"), null);
});
