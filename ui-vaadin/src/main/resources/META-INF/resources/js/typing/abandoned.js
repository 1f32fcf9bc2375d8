/** What a player is told when the server has abandoned their game. */

const NO_RESULT = "while your game was still running, so it gives no result.";

/** @type {Record<string, string>} By the reason that the log holds. */
const SENTENCES = {
  left: "This game was given up, perhaps in another tab.",
  silent: "This game has been closed, because it was left for too long.",
  "too-long": "This game has been closed, because it ran for more than three hours.",
  "round-stopped": `A teacher or an organiser ended the round ${NO_RESULT}`,
  "contest-closed": `A teacher or an organiser closed the contest ${NO_RESULT}`,
  deadline: `The contest's time ran out ${NO_RESULT}`,
  "all-finished": "The round had ended by the time that your game began.",
};

/** @param {string | undefined} reason */
export function whyAbandoned(reason) {
  return SENTENCES[reason ?? ""] ?? "This game has been closed, because it was left for too long or in another tab.";
}
