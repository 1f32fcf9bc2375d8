/** A rectangle of characters, each with the name of its ink. */

export const COLUMNS = 72;
export const ROWS = 30;

/** @typedef {{text: string, ink: string}} Run */

export class Grid {
  /** @type {Run[][]} */
  #cells = Array.from({ length: ROWS }, () => Array(COLUMNS).fill({ text: " ", ink: "" }));

  /**
   * What is behind a picture shows only around its lines, not through them.
   * @param {string[]} picture
   * @param {number} column
   * @param {number} row
   * @param {string | ((character: string) => string)} ink
   */
  draw(picture, column, row, ink) {
    picture.forEach((line, down) => {
      const cells = this.#cells[row + down];
      const indent = line.search(/\S/);
      [...line].forEach((text, across) => {
        if (across >= indent && cells?.[column + across]) {
          cells[column + across] = { text, ink: typeof ink === "string" ? ink : ink(text) };
        }
      });
    });
  }

  /** Each row, with neighbours of one ink joined. */
  rows() {
    return this.#cells.map((cells) => {
      /** @type {Run[]} */
      const runs = [];
      for (const { text, ink } of cells) {
        const last = runs.at(-1);
        if (last?.ink === ink) {
          last.text += text;
        } else {
          runs.push({ text, ink });
        }
      }
      return runs;
    });
  }
}
