/** The city, the plane and the bomb, each from its text file. */

/** @typedef {{city: string[], plane: string[], bomb: string[]}} Art */

/** @returns {Promise<Art>} */
export async function loadArt() {
  const [city, plane, bomb] = await Promise.all(["city", "plane", "bomb"].map(load));
  return { city, plane, bomb };
}

/** @param {string} text */
export function linesOf(text) {
  return text.trimEnd().split(/\r?\n/);
}

/** @param {string} name */
async function load(name) {
  const response = await fetch(new URL(`art/${name}.txt`, import.meta.url));
  if (!response.ok) {
    throw new Error(`The server answered ${response.status} for the picture of the ${name}.`);
  }
  return linesOf(await response.text());
}
