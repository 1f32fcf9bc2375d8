/** What a person has put into Flow's fields, in a form that outlives the page. */

import { flowAnswered, nextMoment } from "./flow.js";

const FIELDS = ["text-field", "password-field", "integer-field", "text-area", "checkbox", "radio-group", "select"]
  .concat("date-time-picker")
  .map((name) => `vaadin-${name}`)
  .join();

/**
 * @typedef {Element & {label: string, value: string, checked?: boolean}} Field
 * @typedef {{label: string, property: "checked" | "value", value: unknown, shown: string}} Entry
 */

/** @type {WeakSet<Element>} */
const changed = new WeakSet();

/** @param {(field: Element) => void} onChange */
export function watchFields(onChange) {
  for (const type of ["input", "change"]) {
    addEventListener(
      type,
      ({ target }) => {
        const field = target instanceof Element ? target.closest(FIELDS) : null;
        if (field) {
          changed.add(field);
          onChange(field);
        }
      },
      true,
    );
  }
}

/** @returns {Entry[]} */
export function changedFields() {
  return visibleFields()
    .filter((field) => changed.has(field))
    .map((field) => {
      const property = field.checked === undefined ? "value" : "checked";
      // An integer field takes up what is in its input only when it is left.
      const typed = field.matches("vaadin-integer-field") ? field.querySelector("input")?.value : undefined;
      return { label: labelOf(field), property, value: typed ?? field[property], shown: choiceIn(field) };
    });
}

/**
 * One at a time, because a choice can make the server show the field that comes next.
 * @param {Entry[]} entries
 * @returns {Promise<Entry[]>} those that the page has no place for
 */
export async function refill(entries) {
  const lost = [];
  for (const entry of entries) {
    const [field, twin] = visibleFields().filter((each) => labelOf(each) === entry.label);
    if (field && !twin) {
      await customElements.whenDefined(field.localName);
      Reflect.set(field, entry.property, entry.value);
      field.dispatchEvent(new Event("input", { bubbles: true }));
      field.dispatchEvent(new Event("change", { bubbles: true }));
      await nextMoment();
      await flowAnswered();
    }
    if (!field || twin || choiceIn(field) !== entry.shown) {
      lost.push(entry);
    }
  }
  return lost.filter((entry) => entry.value !== "");
}

/**
 * Fields that a page repeats are told apart by the name of the part that they are in.
 * @param {Field} field
 */
function labelOf(field) {
  const part = field.closest("[data-fields]")?.getAttribute("data-fields");
  return part ? `${part}: ${field.label}` : field.label;
}

function visibleFields() {
  const fields = /** @type {Field[]} */ ([...document.querySelectorAll(FIELDS)]);
  return fields.filter((field) => !field.closest("[hidden]"));
}

/**
 * The value of a list is a place in it, which can mean something else once the list has grown.
 * @param {Field} field
 */
function choiceIn(field) {
  return field.querySelector("vaadin-select-value-button")?.textContent ?? "";
}
