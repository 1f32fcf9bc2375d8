/** Where on the track each lane stands, live or at a moment of a replay. */

/**
 * @typedef {object} Lane
 * @property {string} name
 * @property {number} characters
 * @property {number} wpm what it ranks by
 * @property {number} unroundedWpm what it shows
 * @property {number} millis
 * @property {string} outcome
 * @property {number[]} [bySecond]
 * @property {boolean} [ghost] a stored game, which takes no place
 */

/**
 * @typedef {object} Race
 * @property {number} round
 * @property {number} [seconds]
 * @property {number} [characters]
 * @property {Lane[]} lanes the leader first
 * @property {number} [ahead] where the lanes are those around a racer: how many others are before the first
 * @property {number} [own] the index of that racer's
 * @property {number} [lead] the most characters that anyone has
 */

/**
 * A share from 0 to 1 for each lane. A race against the clock has no finishing line, so there the leader keeps pace
 * with the clock, and the others stand in proportion.
 * @param {Race} race
 * @param {number} millis
 */
export function shares({ seconds, characters, lanes, lead: furthest = 0 }, millis) {
  const lead = Math.max(1, furthest, ...lanes.map((lane) => lane.characters));
  const perCharacter = seconds ? Math.min(Math.max(millis, 0) / (seconds * 1000), 1) / lead : 1 / (characters ?? lead);
  return lanes.map((lane) => Math.min(lane.characters * perCharacter, 1));
}

/**
 * How many players are ahead of the lane at an index.
 * @param {Race} race
 * @param {number} index
 */
export function playersAhead({ lanes, ahead = 0 }, index) {
  return ahead + lanes.slice(0, index).filter(({ ghost }) => !ghost).length;
}

/**
 * Fewer lanes, with the racer's own as near their middle as it can be.
 * @param {Race} race
 * @param {number} count
 * @returns {Race}
 */
export function narrowed(race, count) {
  const { lanes, own } = race;
  const first = Math.max(0, Math.min((own ?? 0) - Math.floor(count / 2), lanes.length - count));
  return {
    ...race,
    lanes: lanes.slice(first, first + count),
    ahead: playersAhead(race, first),
    own: own && own - first,
  };
}

/**
 * The names of those who have passed someone. Leaving the starting line is no overtaking.
 * @param {Lane[]} before
 * @param {Lane[]} now
 */
export function overtakers(before, now) {
  const was = new Map(before.map(({ name }, index) => [name, index]));
  const names = [];
  let bestBehind = Infinity;
  for (const { name, characters } of [...now].reverse()) {
    const index = was.get(name) ?? Infinity;
    if (bestBehind < index && was.has(name)) {
      names.unshift(name);
    }
    bestBehind = characters > 0 ? Math.min(bestBehind, index) : bestBehind;
  }
  return names;
}

/**
 * A finished race as it stood at a moment: the fastest so far first, and at its end in the recorded order.
 * @param {Race} race
 * @param {number} millis
 * @returns {Race}
 */
export function raceAt(race, millis) {
  if (race.lanes.every((lane) => millis >= lane.millis)) {
    return race;
  }
  const speed = (/** @type {Lane} */ lane) =>
    lane.outcome === "counted" ? lane.wpm : (lane.characters * 12_000) / Math.max(millis, 1000);
  return { ...race, lanes: race.lanes.map((lane) => laneAt(lane, millis)).sort((a, b) => speed(b) - speed(a)) };
}

/**
 * @param {Lane} lane
 * @param {number} millis
 * @returns {Lane}
 */
function laneAt(lane, millis) {
  if (millis >= lane.millis) {
    return lane;
  }
  const counts = [0, ...(lane.bySecond ?? [])];
  const second = Math.floor(millis / 1000);
  const from = counts[second] ?? lane.characters;
  const to = counts[second + 1] ?? lane.characters;
  const length = Math.min(lane.millis - second * 1000, 1000);
  const characters = from + ((to - from) * (millis - second * 1000)) / length;
  const wpm = second > 0 ? (from * 12) / second : 0;
  return { ...lane, characters, wpm, unroundedWpm: wpm, outcome: "running" };
}
