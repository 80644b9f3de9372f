import { startFirefox } from "../support/firefox.js";
import { SEEDED, expect, test } from "../support/fixtures.js";

test("the core gestures in Firefox", async ({ site }) => {
  test.slow();
  const firefox = await startFirefox();
  const mount = async (attributes = "") => {
    await firefox.open(`${site}host.html`);
    await firefox.evaluate((html) => {
      document.querySelector("main").innerHTML = html;
      window.moves = [];
      addEventListener("minewise-move", ({ detail }) =>
        window.moves.push(`${detail.action} ${detail.row},${detail.col}`),
      );
      return document.querySelector("minewise-game").ready;
    }, `<minewise-game ${SEEDED} ${attributes}></minewise-game>`);
  };
  /** Steps are `+button`, `-button`, or `wait`. */
  const point = async (pointerType, row, col, steps) => {
    const { x, y } = await firefox.evaluate(
      (selector) =>
        document
          .querySelector("minewise-game")
          .shadowRoot.querySelector(selector)
          .getBoundingClientRect()
          .toJSON(),
      `[data-row="${row}"][data-col="${col}"]`,
    );
    const action = (step) =>
      step === "wait"
        ? { type: "pause", duration: 1000 }
        : { type: step[0] === "+" ? "pointerDown" : "pointerUp", button: +step[1] };
    const actions = [
      { type: "pointerMove", x: Math.round(x + 10), y: Math.round(y + 10) },
      ...steps.split(" ").map(action),
    ];
    await firefox.perform({ type: "pointer", id: pointerType, parameters: { pointerType }, actions });
  };
  const expectMoves = (...moves) => expect.poll(() => firefox.evaluate(() => window.moves)).toEqual(moves);

  try {
    for (const chord of ["+0 -0", "+1 -1", "+0 +2 -0 -2", "+2 +0 -2 -0"]) {
      await mount();
      await point("mouse", 0, 0, "+0 -0");
      await point("mouse", 5, 1, "+2 -2");
      await point("mouse", 4, 0, chord);
      await expectMoves("reveal 0,0", "flag 5,1", "chord 4,0");
    }

    const [down, enter] = ["\uE015", "\uE007"];
    const actions = [down, down, enter, down, down, "f"].flatMap((value) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ]);
    await firefox.perform({ type: "key", id: "keys", actions });
    await expectMoves("reveal 0,0", "flag 5,1", "chord 4,0", "reveal 6,0", "flag 8,0");

    await mount('hold-delay="600"');
    await point("touch", 0, 0, "+0 -0");
    await point("touch", 5, 1, "+0 wait -0");
    await expectMoves("reveal 0,0", "flag 5,1");
  } finally {
    await firefox.close();
  }
});
