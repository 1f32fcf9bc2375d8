/** `<settings-panel>`, and the dialog that shows it over a game. */

import { isPlayer, person } from "../account/person.js";
import { button, defineElement, el } from "../dom.js";
import { choose, PREFERENCES_CHANGED, preferences } from "./preferences.js";

/** @import { Preferences } from "./preferences.js" */

/** @type {[name: "textSize" | "theme" | "layout", label: string, options: Record<string, string>][]} */
const LISTS = [
  ["textSize", "Text size", { normal: "Normal", large: "Large", largest: "Largest" }],
  ["theme", "Theme", { device: "As the device", light: "Light", dark: "Dark", contrast: "High contrast" }],
  [
    "layout",
    "Keyboard",
    { qwerty: "QWERTY", azerty: "AZERTY", qwertz: "QWERTZ", dvorak: "Dvorak", colemak: "Colemak" },
  ],
];
const LAYOUT_NOTE =
  "The keyboard is the one that the key map and the ladder show; it does not change what your keys type.";

/** @param {() => void} afterwards gives the focus back */
export function settingsButton(afterwards) {
  return button("Settings", () => openDialog(afterwards), { "aria-haspopup": "dialog" });
}

/** @param {() => void} afterwards */
function openDialog(afterwards) {
  const dialog = el(
    "dialog",
    { class: "settings-dialog", "aria-labelledby": "settings-title" },
    el("h2", { id: "settings-title" }, "Settings"),
    document.createElement("settings-panel"),
    button("Done", () => dialog.close(), { class: "button primary" }),
  );
  dialog.addEventListener("close", () => {
    dialog.remove();
    afterwards();
  });
  document.body.append(dialog);
  // By then the panel has its fields, of which the first takes the focus.
  queueMicrotask(() => dialog.showModal());
}

/**
 * @param {HTMLElement} host
 * @param {AbortSignal} until
 */
function mount(host, until) {
  const kept = isPlayer(person.id)
    ? "Kept with your account."
    : "Kept for this visit, and with your account if you register.";
  const status = el("p", { class: "muted", role: "status" }, kept);
  /** @param {Partial<Preferences>} change */
  const save = async (change) => {
    const problem = await choose(change);
    const again = button("Try again", () => save({}), { class: "button" });
    status.className = problem ? "problem" : "muted";
    status.replaceChildren(...(problem ? [`Not saved. ${problem} `, again] : [`Saved. ${kept}`]));
  };
  const lists = LISTS.map(([name, label, options]) => {
    const list = el("select", {}, ...Object.entries(options).map(([value, text]) => el("option", { value }, text)));
    list.addEventListener("change", () => save({ [name]: list.value }));
    return { name, list, row: rowOf(name, label, list) };
  });
  const liveWpm = el("input", { type: "checkbox" });
  liveWpm.addEventListener("change", () => save({ liveWpm: liveWpm.checked }));
  const show = () => {
    const now = preferences();
    for (const { name, list } of lists) {
      list.value = now[name];
    }
    liveWpm.checked = now.liveWpm;
  };
  show();
  document.addEventListener(PREFERENCES_CHANGED, show, { signal: until });
  host.replaceChildren(
    el("div", { class: "settings-fields" }, ...lists.map(({ row }) => row), rowOf("liveWpm", "Live WPM", liveWpm)),
    el("p", { class: "muted" }, LAYOUT_NOTE),
    status,
  );
}

/**
 * @param {string} name
 * @param {string} label
 * @param {HTMLElement} control
 */
function rowOf(name, label, control) {
  control.id = `setting-${name}`;
  return el("div", {}, el("label", { for: control.id }, label), control);
}

defineElement("settings-panel", mount);
