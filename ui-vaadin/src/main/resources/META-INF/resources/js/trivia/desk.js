/** The part of the stage where players act: buzzers, the bet, the answer, and the way on. */

import { button, el } from "../dom.js";
import { BUZZERS, chips, ending, figure, isPicture, letter, player } from "./table.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {(move: import("./table.js").Move) => void} Send */

const USUAL_BET = 100;

/**
 * What a table offers. The element that should take the keyboard is marked `data-focus`, and each button that has a key
 * names it in `aria-keyshortcuts`.
 * @param {Table} table
 * @param {Send} send
 * @returns {HTMLElement[]}
 */
export function deskFor(table, send) {
  const choices = table.question.choices ? [choiceButtons(table, table.question.choices, send)] : [];
  switch (table.phase) {
    case "buzz":
      return [buzzers(table, send)];
    case "bet":
      return [betForm(table, send)];
    case "answer":
      return [
        el("p", { class: "trivia-stake" }, `${addressed(table, "Playing")} for ${chips(table.bet ?? 0)}`),
        choices[0] ?? answerForm(send),
      ];
    case "judged":
      return [
        ...choices,
        ...typedAnswer(table),
        button("Next question", () => send({ move: "next" }), { class: "trivia-go", "data-focus": "" }),
      ];
    default:
      return [...choices, ...typedAnswer(table), endCard(table)];
  }
}

/**
 * @param {Table} table
 * @param {string} words
 */
function addressed({ balances, seat = 0 }, words) {
  return balances.length === 1 ? words : `${player(seat)}: ${words.toLowerCase()}`;
}

/**
 * @param {Table} table
 * @param {Send} send
 */
function buzzers(table, send) {
  const [left, right] = BUZZERS.map((key, seat) => {
    const buzzer = button(`${player(seat)}, buzz!`, () => send({ move: "buzz", seat }), {
      class: "trivia-buzzer",
      "data-seat": String(seat),
      "aria-keyshortcuts": key,
    });
    buzzer.prepend(el("kbd", {}, key));
    buzzer.disabled = table.tried.includes(seat);
    return buzzer;
  });
  const pass = button("Pass", () => send({ move: "pass" }));
  return el("div", { class: "trivia-buzzers" }, left, pass, right);
}

/**
 * @param {Table} table
 * @param {Send} send
 */
function betForm(table, send) {
  const balance = table.balances[table.seat ?? 0];
  const field = el("input", { inputmode: "numeric", autocomplete: "off", maxlength: "21", "data-focus": "" });
  field.value = String(Math.min(USUAL_BET, balance));
  // Refusing letters as they come keeps the bet as it was when the slower player's buzzer arrives.
  field.addEventListener("beforeinput", (event) => {
    if (/\p{L}/u.test(event.data ?? "")) {
      event.preventDefault();
    }
  });
  const shares = Object.entries({ "A tenth": 10, Half: 2, "All in": 1 }).map(([label, part]) =>
    button(label, () => {
      field.value = String(Math.ceil(balance / part));
      field.focus();
    }),
  );
  const label = `${addressed(table, "Your bet")}, from 1 to ${figure(balance)}`;
  const form = formOf(label, field, "Lock the bet", () => send({ move: "bet", amount: wholeNumber(field.value) }));
  form.append(el("div", { class: "trivia-shares", "data-repeatable": "" }, ...shares));
  return form;
}

/**
 * Anything but a whole number gives 0, to which the rules reply with the range that they allow.
 * @param {string} text
 */
export function wholeNumber(text) {
  const digits = text.trim().replaceAll(/[, ](?=\d{3}\b)/g, "");
  return /^\d{1,16}$/.test(digits) ? Number(digits) : 0;
}

/** @param {Send} send */
export function answerForm(send) {
  const field = el("input", {
    required: "",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    maxlength: "1000",
    "data-focus": "",
  });
  return formOf("Your answer", field, "Answer", () => send({ move: "answer", text: field.value }));
}

/**
 * @param {string} label
 * @param {HTMLInputElement} field
 * @param {string} action
 * @param {() => void} submit
 */
export function formOf(label, field, action, submit) {
  const form = el("form", {}, el("label", {}, label, field), el("button", { class: "trivia-go" }, action));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return form;
}

/**
 * @param {Table} table
 * @param {string[]} choices
 * @param {Send} send
 */
function choiceButtons({ phase, last }, choices, send) {
  const buttons = choices.map((choice, index) => {
    const key = letter(index);
    const face = isPicture(choice)
      ? el("img", { src: choice, alt: `Picture ${key}` })
      : el("span", { dir: "auto" }, choice);
    const each = el("button", { type: "button", "aria-keyshortcuts": key }, el("kbd", {}, key), face);
    each.addEventListener("click", () => send({ move: "answer", text: choice }));
    each.disabled = phase !== "answer";
    if (each.disabled && (choice === last?.answer || choice === last?.given)) {
      each.dataset.mark = choice === last.answer || last.right ? "right" : "wrong";
    }
    return each;
  });
  return el("div", { class: "trivia-choices", role: "group", "aria-label": "Choices" }, ...buttons);
}

/** @param {Table} table */
function typedAnswer({ question, last }) {
  if (question.choices || last?.given === undefined || last.answer === undefined) {
    return [];
  }
  return [el("p", { class: "trivia-typed", dir: "auto", "data-mark": last.right ? "right" : "wrong" }, last.given)];
}

/** @param {Table} table */
function endCard(table) {
  const { title, outcome } = ending(table);
  return el(
    "div",
    { class: "trivia-end", tabindex: "-1", "data-focus": "" },
    el("h2", {}, title),
    el("p", {}, outcome),
  );
}
