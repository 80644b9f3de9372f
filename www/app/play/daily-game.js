/** The game that a daily link names. */

import { WasmGame } from "../../engine.js";

/** @param {import("../links.js").Daily} daily */
export const dailyGame = ({ name, date, hard }) =>
  hard ? WasmGame.hardDaily(name, date) : WasmGame.daily(name, date);
