/** A page that stays open while its server is upgraded can be given a game under rules that it does not have. */

/**
 * @param {number} newest
 * @param {number} [version] the game's
 * @returns {string} why this page cannot play the game, or nothing
 */
export function unknownRules(newest, version = 1) {
  const known = Number.isInteger(version) && version >= 1 && version <= newest;
  return known ? "" : `This page does not know version ${version} of the rules. Reload it.`;
}
