import assert from "node:assert/strict";
import { test } from "node:test";
import {
  handOverBrowser,
  handOverTab,
  hasChangedHands,
} from "../../main/resources/META-INF/resources/js/account/handover.js";
import { JsonStorage } from "../../main/resources/META-INF/resources/js/storage.js";

const VISITOR = { id: "g-1", guests: [] };
const ADA = { id: "p-ada", guests: [] };
const BO = { id: "p-bo", guests: [] };
const BACKLOG = { from: 0, keys: [[0, "a"]], promised: -1 };

function storageWith(values) {
  const items = Object.create({
    getItem: (name) => items[name] ?? null,
    setItem: (name, value) => Reflect.set(items, name, value),
    removeItem: (name) => delete items[name],
  });
  const storage = new JsonStorage(() => items);
  for (const [name, value] of Object.entries(values)) {
    storage.set(name, value);
  }
  return storage;
}

test("the next person finds the settings, and nothing else", () => {
  const browser = storageWith({
    person: ADA,
    choice: { seconds: 15, text: "diary", keys: "qz" },
    "trivia.muted": true,
    later: 1,
  });
  handOverBrowser(browser, VISITOR);
  assert.deepEqual(browser.all(), { person: VISITOR, choice: { seconds: 15 }, "trivia.muted": true });
  assert.ok(hasChangedHands(browser, ADA));
});

test("a visitor who registers is the same person", () => {
  const browser = storageWith({ person: VISITOR, choice: { text: "diary" } });
  handOverBrowser(browser, { id: "p-new", guests: [VISITOR.id] });
  assert.equal(browser.get("choice").text, "diary");
  assert.ok(!hasChangedHands(browser, VISITOR));
});

test("what a release without owners left is the first person's", () => {
  const tab = storageWith({ "keys.t-1": BACKLOG });
  handOverTab(tab, ADA);
  assert.deepEqual(tab.get("keys.t-1"), BACKLOG);
});

test("unsent keys wait for their player", () => {
  const tab = storageWith({ person: ADA.id, "keys.t-1": BACKLOG });
  assert.deepEqual(handOverTab(tab, VISITOR), { loggedOut: true, inputLost: false, keys: "held" });
  assert.equal(tab.get("keys.t-1"), undefined);
  assert.equal(handOverTab(tab, VISITOR).keys, "held");
  assert.equal(handOverTab(tab, ADA).keys, "returned");
  assert.deepEqual(tab.all(), { person: ADA.id, "keys.t-1": BACKLOG });
});

test("a form that was carried over a reload is dropped for another person, and not held", () => {
  const tab = storageWith({ person: ADA.id, "keys.t-1": BACKLOG, carried: { fields: [{ value: "secret" }] } });
  assert.ok(handOverTab(tab, VISITOR).inputLost);
  assert.doesNotMatch(JSON.stringify(tab.all()), /secret/);
});

test("another player's login ends the wait, and is told once", () => {
  const tab = storageWith({ person: ADA.id, "keys.t-1": BACKLOG });
  handOverTab(tab, VISITOR);
  assert.equal(handOverTab(tab, BO).keys, "lost");
  assert.deepEqual(tab.all(), { person: BO.id });
  assert.equal(handOverTab(tab, BO).keys, undefined);
});
