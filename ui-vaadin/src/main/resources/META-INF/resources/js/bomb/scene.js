/** Lays one moment of a game out on the grid. Live play and replay both draw with it. */

import { COLUMNS, Grid, ROWS } from "./grid.js";
import { fallMillis, level, planeColumn } from "./rules.js";

/** @import { Art } from "./art.js" */
/** @import { Position, Raid } from "./rules.js" */

const SCOREBOARD_COLUMNS = 18;
const POINTS_SHOWN_MILLIS = 600;
const STARS = 26;
const BLAST = ["  .  \\ | /  .", " ' .-(@@@)-. '", "--(@@@#*#@@@)--", " . '(@###@)' ."];
const NO_GAME = { score: 0, defused: 0, typed: 0, mistakes: 0, fallen: 0, flown: 0 };

/**
 * @typedef {object} Moment
 * @property {Raid} raid
 * @property {number} millis on the axis of the keys
 * @property {boolean} over
 */

/**
 * @param {Art} art
 * @param {Moment} [moment] none when there is no game, which leaves the city at peace
 */
export function compose(art, moment) {
  const grid = new Grid();
  const position = moment?.raid.at(moment.millis) ?? NO_GAME;
  for (let star = 1; star <= STARS; star++) {
    grid.draw([star % 5 ? "." : "+"], (star * star * 7 + star * 31) % COLUMNS, (star * 7) % 19, "star");
  }
  grid.draw(art.city, 0, ROWS - art.city.length, (character) => (":.O".includes(character) ? "window" : "city"));
  grid.draw(art.plane, planeColumn(position.flown), 0, "plane");
  grid.draw(scoreboard(figuresOf(moment)), COLUMNS - SCOREBOARD_COLUMNS, 0, "scoreboard");
  if (moment?.over) {
    const { column, row } = bombPlace(art, position);
    grid.draw(BLAST, column - Math.floor((widthOf(BLAST) - widthOf(art.bomb)) / 2), row + 1, "blast");
  } else if (moment) {
    drawPoints(grid, art, moment.raid, position);
    drawBomb(grid, art, moment.raid, position);
  }
  return grid.rows();
}

/**
 * @param {Grid} grid
 * @param {Art} art
 * @param {Raid} raid
 * @param {Position} position
 */
function drawBomb(grid, art, raid, position) {
  const { column, row } = bombPlace(art, position);
  grid.draw(art.bomb, column, row, "bomb");
  if (!raid.paused) {
    // A code with marks does not fit into cells, so it gets one cell to hang from.
    const [text, ink] = raid.hasMarks ? ["*", "peg"] : [raid.code, "code"];
    grid.draw([text], column + widthOf(art.bomb) + 1, row + Math.floor(art.bomb.length / 2), ink);
  }
}

/**
 * @param {Grid} grid
 * @param {Art} art
 * @param {Raid} raid
 * @param {Position} position
 */
function drawPoints(grid, art, { lastDefusal }, position) {
  if (lastDefusal && position.flown - lastDefusal.at.flown < POINTS_SHOWN_MILLIS) {
    const { at, points } = lastDefusal;
    const { column, row } = bombPlace(art, at);
    grid.draw([" \\ | /", `- ${points < 0 ? "" : "+"}${points} -`, " / | \\"], column - 1, row + 1, "points");
  }
}

/**
 * A bomb starts under the plane's middle, and at the end of its fall it touches the roof below it.
 * @param {Art} art
 * @param {Position} position
 */
function bombPlace({ city, plane, bomb }, { defused, fallen, flown }) {
  const column = planeColumn(flown - fallen) + Math.floor((widthOf(plane) - widthOf(bomb)) / 2);
  const roof = ROWS - city.length + city.findIndex((line) => line.slice(column, column + widthOf(bomb)).trim());
  const drop = roof - bomb.length - plane.length;
  return { column, row: plane.length + Math.round((drop * fallen) / fallMillis(defused)) };
}

/**
 * What the scoreboard says.
 * @param {Moment} [moment]
 */
export function figuresOf(moment) {
  const { score, defused, mistakes } = moment?.raid.at(moment.millis) ?? NO_GAME;
  return Object.entries({ SCORE: score, DEFUSED: defused, LEVEL: level(defused), MISSES: mistakes });
}

/** @param {[name: string, figure: number][]} figures */
function scoreboard(figures) {
  const edge = `+${"-".repeat(SCOREBOARD_COLUMNS - 2)}+`;
  const lines = figures.map(([name, figure]) => `| ${name}${`${figure} |`.padStart(edge.length - name.length - 2)}`);
  return [edge, ...lines, edge];
}

/** @param {string[]} picture */
function widthOf(picture) {
  return Math.max(...picture.map((line) => line.length));
}
