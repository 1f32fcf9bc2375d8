/** A trivia table as the server sends it, and the words that are said about it. */

/**
 * @typedef {object} Verdict
 * @property {boolean} right
 * @property {boolean} timedOut
 * @property {number} change
 * @property {number} [seat]
 * @property {string} [given]
 * @property {string} [answer]
 */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {number} turn
 * @property {"buzz" | "bet" | "answer" | "judged" | "over"} phase
 * @property {number[]} balances
 * @property {number} [seat]
 * @property {number[]} tried
 * @property {number} [bet]
 * @property {number} [seconds]
 * @property {number} number
 * @property {number} questions
 * @property {{text: string, media?: string, mediaType?: string, choices?: string[]}} question
 * @property {Verdict} [last]
 * @property {"out-of-money" | "stopped" | "last-question"} [reason]
 * @property {boolean} abandoned
 * @property {number} [winner]
 * @property {{pack: string, background: string, asking: string, right: string, wrong: string}} theme
 */

/** @typedef {{move: string, seat?: number, amount?: number, text?: string}} Move */

export const BUZZERS = ["Q", "P"];

const CHEERS = ["Right!", "Right! Well played.", "Right! You know your stuff."];
const SIGHS = ["Wrong.", "Wrong, I'm afraid.", "Wrong. Bad luck!"];
const ENDINGS = {
  "out-of-money": "Out of money",
  stopped: "You stopped",
  "last-question": "That was the last question",
};

/** @param {number} count */
export const figure = (count) => count.toLocaleString("en");

/** @param {number} count */
export const chips = (count) => `${figure(count)} ${count === 1 ? "chip" : "chips"}`;

/** @param {number} seat */
export const player = (seat) => `Player ${seat + 1}`;

/** @param {string} choice */
export const isPicture = (choice) => /^\/media\/[0-9a-f]{64}$/.test(choice);

/** @param {number} index of a choice */
export const letter = (index) => (index < 26 ? String.fromCharCode(65 + index) : String(index + 1));

/**
 * The verdict on the latest try, until somebody takes the question again.
 * @param {Table} table
 */
export function verdictOf(table) {
  return table.phase === "bet" || table.phase === "answer" ? undefined : table.last;
}

/**
 * Whether the question is being put, and not judged or left behind.
 * @param {Table} table
 */
export function isOpen(table) {
  return table.phase !== "over" && !verdictOf(table);
}

/**
 * @param {Table} table
 * @returns {"asking" | "right" | "wrong"}
 */
export function moodOf(table) {
  const verdict = verdictOf(table);
  if (verdict?.seat === undefined) {
    return "asking";
  }
  return verdict.right ? "right" : "wrong";
}

/**
 * What the host says about the latest try.
 * @param {Table} table
 */
export function reaction(table) {
  const verdict = verdictOf(table);
  if (!verdict) {
    return "";
  }
  const sentences = [opening(verdict, table.number)];
  if (verdict.seat !== undefined) {
    const who = table.balances.length === 1 ? "You" : player(verdict.seat);
    sentences.push(`${who} ${verdict.right ? "won" : "lost"} ${chips(Math.abs(verdict.change))}.`);
  }
  if (verdict.answer !== undefined) {
    sentences.push(answerSentence(verdict.answer, table.question.choices ?? []));
  } else if (table.phase === "buzz") {
    sentences.push(`${player(verdict.seat === 0 ? 1 : 0)} may try.`);
  }
  return sentences.join(" ");
}

/**
 * Why the game ended, and how.
 * @param {Table} table
 */
export function ending({ reason = "stopped", abandoned, balances, winner }) {
  const title = abandoned ? "This game was left unfinished" : ENDINGS[reason];
  if (balances.length === 1) {
    return { title, outcome: `You leave with ${chips(balances[0])}.` };
  }
  const outcome =
    winner === undefined
      ? `It is a draw, at ${chips(balances[0])} each.`
      : `${player(winner)} wins with ${chips(balances[winner])}.`;
  return { title, outcome };
}

/**
 * @param {Verdict} verdict
 * @param {number} number of the question, which varies the host's words alike in play and in a replay
 */
function opening(verdict, number) {
  if (verdict.timedOut) {
    return "Time is up!";
  }
  if (verdict.seat === undefined) {
    return "Passed.";
  }
  const lines = verdict.right ? CHEERS : SIGHS;
  return lines[(number - 1) % lines.length];
}

/**
 * @param {string} answer
 * @param {string[]} choices
 */
function answerSentence(answer, choices) {
  if (!isPicture(answer)) {
    return `The answer is “${answer}”.`;
  }
  return choices.includes(answer)
    ? `The answer is picture ${letter(choices.indexOf(answer))}.`
    : "The answer is this picture.";
}
