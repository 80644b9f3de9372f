/** Where each cell of a position is drawn: in its own row and column, or with the two exchanged. */

import { coords } from "../shared/cells.js";

export class Drawing {
  #position;

  /**
   * @param {{ rows: number, cols: number }} position
   * @param {boolean} turned
   */
  constructor(position, turned = false) {
    this.#position = position;
    this.turned = turned;
    this.rows = turned ? position.cols : position.rows;
    this.cols = turned ? position.rows : position.cols;
  }

  /**
   * The row and column in which a cell is drawn.
   * @param {number} cell
   * @returns {[number, number]}
   */
  drawnAt(cell) {
    const [row, col] = coords(cell, this.#position);
    return this.turned ? [col, row] : [row, col];
  }

  /**
   * The cell that is drawn in a row and column, or -1 beyond the edges.
   * @param {number} row
   * @param {number} col
   */
  cellAt(row, col) {
    if (row < 0 || row >= this.rows || col < 0 || col >= this.cols) return -1;
    return this.turned ? col * this.rows + row : row * this.cols + col;
  }

  /**
   * A point of the board as one of the drawing, or the reverse.
   * @param {{ x: number, y: number }} point
   */
  convert = ({ x, y }) => (this.turned ? { x: y, y: x } : { x, y });
}
