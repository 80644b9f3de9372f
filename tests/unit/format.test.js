import { expect, test } from "@playwright/test";
import { clock, percent } from "../../www/shared/format.js";
import { chooseLanguage } from "../../www/lang/index.js";

test("only a certainty reads 0 or 100", () => {
  expect([0, 1e-12, 0.125, 0.9999, 1].map(percent)).toEqual(["0", "<1", "13", ">99", "100"]);
});

test("the clock shows minutes and seconds", () => {
  expect([0, 59_999, 60_000, 7_205_000].map((ms) => clock(ms))).toEqual(["0:00", "0:59", "1:00", "120:05"]);
  expect(clock(59_999, true)).toBe("0:59.9");
});

test("the first language that can be met is chosen", () => {
  const wishes = [["zh"], ["", "fr", "ZH-Hans-CN", "en"], ["en-AU", "zh"], ["fr"], ["constructor"]];
  expect(wishes.map(chooseLanguage)).toEqual(["zh-CN", "zh-CN", "en", "en", "en"]);
});
