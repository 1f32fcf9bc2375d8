/** The quiz, as a contest. */

import { counted } from "../contests/contest.js";
import { chips, figure } from "../trivia/table.js";
import { quizReplay } from "./replay.js";
import { QuizScene } from "./scene.js";
import { QuizSeat } from "./seat.js";

/** @import { ContestGame } from "../contests/games.js" */

/** @type {ContestGame} */
export const quizContest = {
  terms: ({ settings: { questions = 0, seconds = 0 } }) =>
    `${counted(questions, "question")} · ${counted(seconds, "second")} to move`,
  noun: "quiz",
  heading: "Chips",
  figure: ({ score = 0 }) => figure(score),
  worded: ({ score = 0 }) => chips(score),
  detail: ({ right = 0 }) => `${right} right`,
  detailHeading: "Answers",
  briefing: "Read the question, bet your chips, then answer. Right wins the bet and wrong loses it. Most chips wins.",
  loadSeat: async () => (context) => new QuizSeat(context, true),
  watch: (context) => new QuizSeat(context, false),
  scene: (context) => new QuizScene(context),
  replay: quizReplay,
};
