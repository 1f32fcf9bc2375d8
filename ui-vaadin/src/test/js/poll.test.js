import assert from "node:assert/strict";
import { test } from "node:test";
import { Poll } from "../../main/resources/META-INF/resources/js/boards/poll.js";

test("a poll whose page has gone cannot be woken", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const fetched = mock.method(globalThis, "fetch", async () => new Response());
  const heard = mock.fn();
  const life = new AbortController();
  const poll = new Poll(() => "/screen", heard, 100, life.signal);
  await poll.now();

  life.abort();
  mock.timers.tick(100);
  await poll.now();

  assert.equal(fetched.mock.callCount(), 1);
  assert.equal(heard.mock.callCount(), 1);
});
