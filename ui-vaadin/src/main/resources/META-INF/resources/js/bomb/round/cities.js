/** The cities of a bomb round as the API describes them, and what follows from that. */

import { fallMillis } from "../rules.js";

/**
 * @typedef {object} City
 * @property {string} name
 * @property {number} score
 * @property {number} defused
 * @property {boolean} standing
 * @property {number} dropped when the latest bomb was dropped
 * @property {number} millis how far the game is known to have come
 * @property {string} outcome
 * @property {{millis: number, score: number}[]} [defusals] only in a replay
 */

/**
 * @typedef {object} Cities
 * @property {number} round
 * @property {number} [clock] while the round is played
 * @property {number} total
 * @property {number} standing
 * @property {number} first the place of the first that is listed
 * @property {City[]} cities
 * @property {number} [place] the caller's
 */

/** A tile's width over its height. */
export const TILE_SHAPE = 1.25;

/**
 * How much of its fall a city's bomb has behind it, from 0 to 1.
 * @param {City} city
 * @param {number} millis
 */
export function fallenShare({ dropped, defused }, millis) {
  return Math.min(Math.max((millis - dropped) / fallMillis(defused), 0), 1);
}

/**
 * The columns that make the largest tiles of which all fit into a box.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 * @returns {{columns: number, tile: number}} with a tile's width
 */
export function tiling(count, width, height) {
  let best = { columns: 1, tile: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const tile = Math.floor(Math.min(width / columns, (height / Math.ceil(count / columns)) * TILE_SHAPE));
    best = tile > best.tile ? { columns, tile } : best;
  }
  return best;
}

/**
 * A finished round as it stood at one time, the leader first.
 * @param {City[]} cities in their final order, which settles ties
 * @param {number} millis
 * @returns {City[]}
 */
export function citiesAt(cities, millis) {
  return cities
    .map((city) => {
      if (millis >= city.millis) {
        return city;
      }
      const defusals = (city.defusals ?? []).filter((defusal) => defusal.millis <= millis);
      const last = defusals.at(-1) ?? { millis: 0, score: 0 };
      return {
        ...city,
        score: last.score,
        defused: defusals.length,
        dropped: last.millis,
        standing: true,
        outcome: "running",
      };
    })
    .sort((one, other) => left(one) - left(other) || other.score - one.score || other.defused - one.defused);
}

/**
 * Such as "5 of 12 cities stand".
 * @param {Pick<Cities, "standing" | "total">} round
 */
export function stillStanding({ standing, total }) {
  return `${standing} of ${total} ${total === 1 ? "city" : "cities"} ${standing === 1 ? "stands" : "stand"}`;
}

/** @param {City} city */
function left({ outcome }) {
  return Number(outcome === "abandoned");
}
