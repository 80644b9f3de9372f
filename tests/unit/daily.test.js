import { expect, test } from "@playwright/test";
import { addMonths, isDay, weeksAround } from "../../www/app/days.js";
import { streaksOf } from "../../www/app/daily/streak.js";

const win = (date, fields, at = `${date}T12:00Z`) => ({
  date,
  result: { won: true, assisted: false, ms: 60_000, at: Date.parse(at), ...fields },
});

test("a streak is of days won unaided on the day, and lasts until one has been missed", () => {
  const wins = ["2028-02-28", "2028-03-01", "2028-02-29", "2028-02-29", "2028-03-03"].map((day) => win(day));
  const on = (today, ...more) => streaksOf([...wins, ...more], today);
  expect(on("2028-03-03")).toEqual({ current: 1, longest: 3, wonToday: true });
  expect(on("2028-03-04")).toEqual({ current: 1, longest: 3, wonToday: false });
  expect(on("2028-03-05").current).toBe(0);
  expect(on("2028-03-03", win("2028-03-02", {}, "2028-03-03T00:00:30Z")).current).toBe(5);
  for (const uncounted of [
    win("2028-03-02", { won: false }),
    win("2028-03-02", { assisted: true }),
    win("2028-03-02", {}, "2028-03-03T09:00Z"),
    win("2028-03-02", {}, "2028-03-01T09:00Z"),
  ])
    expect(on("2028-03-03", uncounted).current).toBe(1);
});

test("months keep to the calendar", () => {
  expect([addMonths("2028-03-31", -1), addMonths("2027-12-31", 1)]).toEqual(["2028-02-29", "2028-01-31"]);
  expect(weeksAround("2027-02-14").map(([monday]) => monday.slice(8))).toEqual(["01", "08", "15", "22"]);
  expect(weeksAround("2027-08-01")).toHaveLength(6);
  expect(["2028-02-29", "2027-02-29", "2027-1-5", "soon", ""].filter(isDay)).toEqual(["2028-02-29"]);
});
