/** What a phone offers or says beneath the question. The element that should take the keyboard is marked `data-focus`. */

import { ordinal } from "../contests/contest.js";
import { button, el } from "../dom.js";
import { answerForm, formOf, wholeNumber } from "../trivia/desk.js";
import { chips, figure } from "../trivia/table.js";
import { isTouchScreen } from "../typing/keyboard-prompt.js";
import { gain } from "./quiz.js";
import { tile, tiles } from "./tiles.js";

/** @import { Move, Quiz, You } from "./quiz.js" */

const USUAL_BET = 100;

/**
 * @param {You} you
 * @param {(move: Move) => void} send
 */
export function betDesk({ balance, toppedUp }, send) {
  const field = el("input", { inputmode: "numeric", autocomplete: "off", maxlength: "21" });
  field.value = String(Math.min(USUAL_BET, balance));
  // A phone's keyboard would cover the question.
  field.toggleAttribute("data-focus", !isTouchScreen());
  field.addEventListener("focus", () => field.select());
  const form = formOf(`Your bet, from 1 to ${figure(balance)}`, field, "Lock the bet", () =>
    send({ amount: wholeNumber(field.value) }),
  );
  const shares = Object.entries({ "10%": 10, "25%": 4, Half: 2, "All in": 1 }).map(([label, part]) =>
    button(label, () => {
      field.value = String(Math.ceil(balance / part));
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }),
  );
  form.prepend(el("div", { class: "quiz-chips", "data-repeatable": "" }, ...shares));
  return [toppedUp ? note(`You were broke, so here are ${chips(balance)}.`) : "", form];
}

/**
 * @param {Quiz} quiz
 * @param {(move: Move) => void} send
 */
export function answerDesk(quiz, send) {
  const bet = quiz.you?.bet;
  return [
    note(bet === undefined ? "No bet in time, so you play for 1 chip" : `Playing for ${chips(bet)}`),
    quiz.question.choices ? tiles(quiz, (text) => send({ text })) : answerForm(({ text = "" }) => send({ text })),
  ];
}

/**
 * @param {Quiz} quiz
 * @param {Move} move
 * @param {boolean} stored whether the server has it
 */
export function waitingDesk({ question }, move, stored) {
  return [
    "amount" in move
      ? el("p", { class: "quiz-stake" }, `You bet ${chips(move.amount)}`)
      : tile(question.choices ?? [], move.text),
    el("p", { class: "quiz-waiting" }, stored ? "Waiting for the others…" : "Sending…"),
  ];
}

/**
 * @param {Quiz} quiz a judged one
 * @param {You} you
 */
export function resultDesk({ question: { choices = [] }, answer, players }, you) {
  const { right, change, place } = you;
  const verdict = el(
    "div",
    { class: `quiz-verdict ${right ? "right" : "wrong"}` },
    el("strong", {}, right ? "Right!" : you.answer === undefined ? "No answer" : "Wrong"),
    change === undefined ? "" : el("p", {}, gain(change)),
  );
  return [
    change === undefined ? note("You play from the next question on.") : verdict,
    place === undefined ? "" : el("p", { class: "quiz-place" }, `You are ${ordinal(place)} of ${players}`),
    ...(answer === undefined ? [] : [note("The right answer"), tile(choices, answer)]),
    ...(you.answer === undefined || you.answer === answer ? [] : [note("Your answer"), tile(choices, you.answer)]),
  ];
}

/** @param {string} text */
export function note(text) {
  return el("p", { class: "quiz-note" }, text);
}
