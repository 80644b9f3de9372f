import { expect, test } from "@playwright/test";
import { MouseGestures, TouchGestures } from "../../www/board/gestures.js";

function listener() {
  const heard = { acts: [], pressed: null };
  heard.act = (gesture, cell) => heard.acts.push(`${gesture} ${cell}`);
  heard.preview = (gesture, cell) => (heard.pressed = gesture && cell !== null ? `${gesture} ${cell}` : null);
  return heard;
}

/** Capitals press the Left, Middle or Right button, or Ctrl and left; small letters release; digits move. */
function mouse(script) {
  const heard = listener();
  const gestures = new MouseGestures(heard);
  let [cell, buttons] = [0, 0];
  for (const step of script) {
    const [button, bit] = { l: [0, 1], c: [0, 1], m: [1, 4], r: [2, 2] }[step.toLowerCase()] ?? [];
    buttons ^= bit ?? 0;
    if (bit === undefined) gestures.move((cell = step === "-" ? null : Number(step)), buttons);
    else if (buttons & bit) gestures.down(cell, { button, buttons, ctrlKey: step === "C" });
    else gestures.up(cell);
  }
  return [heard.acts.join(", "), heard.pressed];
}

test("mouse gestures", () => {
  const expected = {
    L: ["", "primary 0"],
    L3: ["", "primary 3"],
    L3l: ["primary 3", null],
    "L-": ["", null],
    "L-l": ["", null],
    "L-2l": ["primary 2", null],
    R: ["flag 0", null],
    R4r: ["flag 0", null],
    Cc: ["flag 0", null],
    Mm: ["chord 0", null],
    LR: ["", "chord 0"],
    LRlr: ["chord 0", null],
    LRr5l: ["chord 0", null],
    RLrl: ["flag 0, chord 0", null],
    LRlLlr: ["chord 0, chord 0", null],
  };
  for (const [script, result] of Object.entries(expected)) expect(mouse(script), script).toEqual(result);
});

test("a touch is a tap, a hold or nothing, and never two of them", async () => {
  const at = (clientX, isPrimary = true) => ({ clientX, clientY: 0, isPrimary });
  const wait = () => new Promise((done) => setTimeout(done, 5));
  const cases = [
    [["primary 7"], (touch) => touch.move(at(6))],
    [["hold 7"], wait],
    [[], (touch) => (touch.move(at(20)), wait())],
    [[], (touch) => (touch.down(8, at(50, false), 1), wait())],
    [[], (touch) => (touch.cancel(), wait())],
  ];
  for (const [acts, meanwhile] of cases) {
    const heard = listener();
    const touch = new TouchGestures(heard);
    touch.down(7, at(0), 1);
    await meanwhile(touch);
    touch.up();
    expect([heard.acts, heard.pressed]).toEqual([acts, null]);
  }
});
