import { expect, test } from "@playwright/test";
import { dailyFragment, findLink, readDaily, today } from "../../www/app/links.js";

const daily = (text) => readDaily(findLink(text).rest);

test("a daily link ends where its date does", () => {
  const link = "https://example.org/#daily=expert.2027-01-31";
  const texts = [
    ...[".", "...", "。", "！好玩", "）", "%E3%80%82", " 5 times", "\nBye", "'s hard", "*", "…", "%"].map(
      (end) => link + end,
    ),
    `Try [this](${link}), or #daily=beginner`,
    link.replace("-01", "-\r\n01"),
    link.replace("pert", "%0Apert"),
    link.toUpperCase(),
    link.replace("#", "＃"),
  ];
  for (const text of texts) expect(daily(text), text).toEqual({ name: "expert", date: "2027-01-31" });
});

test("without a date it is today's", () => {
  for (const text of ["#daily=expert", "#daily=expert. Have fun", "看#daily=expert。"])
    expect(daily(text), text).toEqual({ name: "expert", date: today() });
});

test("the hard daily has a form of its own", () => {
  for (const text of ["#daily=expert-hard.2027-01-31!", "#DAILY=EXPERT-\nHARD.2027-01-31"])
    expect(dailyFragment(daily(text)), text).toBe("#daily=expert-hard.2027-01-31");
  expect(daily("#daily=beginner-hard")).toEqual({ name: "beginner", date: today(), hard: true });
});

test("a name or date that is nearly right is refused, and not taken for today's", () => {
  for (const rest of [
    "",
    "experts",
    "expert-evil",
    "expert-harder.2027-01-31",
    "constructor",
    "expert.2027-1-5",
    "expert.2027-01-311",
    "expert.2027/01/31",
    "expert-2027-01-31",
  ])
    expect(() => readDaily(rest), rest).toThrow("no-such-daily");
});
