/** Builds elements without markup, so that what a user wrote can only ever be text. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} action
 * @param {Record<string, string>} [attributes]
 */
export function button(label, action, attributes = {}) {
  const element = el("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/**
 * Leaves an element alone if it already says this, which spares the browser a layout.
 * @param {Element} element
 * @param {string} text
 */
export function say(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/**
 * Shows a dialog at once, and takes it off the page when it closes.
 * @param {Element} parent
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>} its return value
 */
export function ask(parent, dialog) {
  parent.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

/**
 * A time as a stopwatch shows it, such as 1:07.
 * @param {number} millis
 */
export function stopwatch(millis) {
  const seconds = Math.floor(millis / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * Defines the element that a Vaadin component of the same tag mounts.
 * @param {string} tag
 * @param {(host: HTMLElement, until: AbortSignal) => unknown} mount `until` ends when the element leaves the page
 */
export function defineElement(tag, mount) {
  class Mounted extends HTMLElement {
    #life = new AbortController();

    connectedCallback() {
      const life = new AbortController();
      this.#life = life;
      // Vaadin may set the attributes, or move the element, later in the same task.
      queueMicrotask(() => life.signal.aborted || mount(this, life.signal));
    }

    disconnectedCallback() {
      this.#life.abort();
    }
  }
  customElements.define(tag, Mounted);
}
