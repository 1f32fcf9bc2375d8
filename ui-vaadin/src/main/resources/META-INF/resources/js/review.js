/** Tells a player why their game awaits review, and what happens next. */

import { get } from "./api.js";

/** @type {Record<string, string>} By the name of the check. */
const REASONS = {
  "too-fast": "it was faster than human records",
  "too-even": "its rhythm was too even for a hand",
  "slow-motion": "its clock ran slower than the server's",
  "late-keys": "its keys reached the server late, as they do on a bad connection",
};

/** @param {string} [why] */
export function awaitingReview(why = "an automatic check flagged it") {
  return (
    `This game awaits review, because ${why}. You need do nothing: ` +
    "an organiser or your teacher will watch its replay, and accept or void it. Until then it is in no average and on no board."
  );
}

/**
 * @param {string} gameId
 * @returns {Promise<string | undefined>} undefined if the server does not say
 */
export async function whyFlagged(gameId) {
  const reply = await get(`/api/games/${gameId}/review`);
  /** @type {{check: string}[]} */
  const findings = reply.body.findings ?? [];
  return findings.flatMap(({ check }) => REASONS[check] ?? []).join(", and ") || undefined;
}
