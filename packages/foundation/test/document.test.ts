import { expect, test } from "vitest";
import { parseDate, timeOf, toDocument } from "../src/index.ts";

test.each([
  ["2024", "2024-01-01T00:00:00.000Z"],
  ["2024-03", "2024-03-01T00:00:00.000Z"],
  ["2024-03-04", "2024-03-04T00:00:00.000Z"],
  ["20240304T093000Z", "2024-03-04T09:30:00.000Z"],
  ["2024/3/4 9:30", "2024-03-04T09:30:00.000Z"],
  ["2024-03-04T09:30:15.25", "2024-03-04T09:30:15.250Z"],
  ["2024-03-04T09:30:00+05:30", "2024-03-04T04:00:00.000Z"],
  ["2024-03-04 09:30:00 -0800", "2024-03-04T17:30:00.000Z"],
  ["Mon, 04 Mar 2024 09:30:00 EST", "2024-03-04T14:30:00.000Z"],
  ["Mon Mar 04 2024 09:30:00 GMT+0100 (Central European Time)", "2024-03-04T08:30:00.000Z"],
  ["March 4th, 2024 at 12:05 a.m.", "2024-03-04T00:05:00.000Z"],
  ["4 March 2024", "2024-03-04T00:00:00.000Z"],
  ["25/12/2024", "2024-12-25T00:00:00.000Z"],
  ["12/25/2024, 3:00:00 PM", "2024-12-25T15:00:00.000Z"],
])("%s is %s", (date, iso) => {
  expect(new Date(parseDate(date)).toISOString()).toBe(iso);
  expect(timeOf(toDocument({ text: "", date }, 0))).toBe(Date.parse(iso));
});

test.each(["yesterday", "chapter 1", "2024-02-30", "2024-13-01", "03/04/2024", new Date(NaN)])(
  "the date %s is refused",
  (date) => {
    expect(() => toDocument({ text: "", date }, 2)).toThrow(/"date" of document 2 to be a date/);
  },
);

test.each([
  [[{ kind: "title", offset: 0, length: 1 }], /"kind" of block 0/],
  [[null], /"kind" of block 0/],
  [[{ kind: "item", offset: 2, length: 9 }], /"length" of block 0 .* up to 8/],
  [
    [
      { kind: "item", offset: 0, length: 4 },
      { kind: "item", offset: 3, length: 1 },
    ],
    /"offset" of block 1 .* from 4 to 10/,
  ],
  [[{ kind: "row", offset: 0, length: 4, columns: "a" }], /"columns" of block 0/],
  ["headings", /an array of blocks/],
])("the structure %j is refused", (structure, message) => {
  expect(() => toDocument({ text: "0123456789", structure }, 0)).toThrow(message);
});
