/** A series as a line the size of a word. */

const SVG = "http://www.w3.org/2000/svg";

/** @param {number[]} values none below zero */
export function sparkline(values) {
  const top = Math.max(...values, 1);
  const line = document.createElementNS(SVG, "polyline");
  line.setAttribute("points", values.map((value, index) => `${index},${top - value}`).join(" "));
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("class", "sparkline");
  picture.setAttribute("viewBox", `0 0 ${Math.max(values.length - 1, 1)} ${top}`);
  picture.setAttribute("preserveAspectRatio", "none");
  picture.setAttribute("aria-hidden", "true");
  picture.append(line);
  return picture;
}
