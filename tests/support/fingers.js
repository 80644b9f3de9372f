/** Real touches, through the browser's own gesture recognition. */
export async function fingers(page) {
  const cdp = await page.context().newCDPSession(page);
  const send = (type, points, timestamp) =>
    cdp.send("Input.dispatchTouchEvent", {
      type,
      timestamp,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  return {
    down: (...points) => send("touchStart", points),
    move: (...points) => send("touchMove", points),
    up: () => send("touchEnd", []),
    /** Each finger is [x, y, dx, dy]. */
    async drag(...paths) {
      await this.down(...paths);
      await this.slide(...paths);
      await this.up();
    },
    async slide(...paths) {
      for (let i = 1; i <= 10; i++)
        await this.move(...paths.map(([x, y, dx, dy]) => [x + (dx * i) / 10, y + (dy * i) / 10]));
    },
    /** Taps that the page sees 120 ms apart, however busy the machine is. */
    async taps(...points) {
      const start = Date.now() / 1000;
      for (const [i, point] of points.entries()) {
        await send("touchStart", [point], start + i * 0.16);
        await send("touchEnd", [], start + i * 0.16 + 0.04);
      }
    },
    /** A quick swipe that leaves the board coasting. */
    async flick([x, y, dx, dy]) {
      const start = Date.now() / 1000 - 0.05;
      await Promise.all([
        send("touchStart", [[x, y]], start),
        ...[1, 2, 3, 4, 5].map((i) =>
          send("touchMove", [[x + (dx * i) / 5, y + (dy * i) / 5]], start + i * 0.008),
        ),
        send("touchEnd", [], start + 0.045),
      ]);
    },
  };
}

/** Clicks that the page sees 120 ms apart, however busy the machine is. */
export async function doubleClick(page, [x, y]) {
  const cdp = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  await page.mouse.move(x, y);
  for (const [i, type] of ["mousePressed", "mouseReleased", "mousePressed", "mouseReleased"].entries()) {
    const clickCount = i < 2 ? 1 : 2;
    await cdp.send("Input.dispatchMouseEvent", {
      type,
      x,
      y,
      button: "left",
      clickCount,
      timestamp: start + i * 0.06,
    });
  }
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}
