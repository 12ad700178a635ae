import { afterAll, expect, test } from "vitest";
import { crestline, folderWith } from "./crestline.ts";

const cwd = folderWith(
  {
    "reviews.csv": [
      "text,Product,rating",
      "The kettle lid broke after a week of use.,kettle,10",
      "The toaster burns one side of the bread.,toaster,2",
      "Crumbs collect under the toaster tray.,toaster,2",
      "The parcel arrived two days late.,,9",
    ].join("\n"),
    "in/a.html": "<title>Bridge *news*</title><p>The bridge reopened on Monday.</p>",
    "in/b.txt": "Owls hunt voles in the marsh.",
  },
  afterAll,
);
const run = (line) => crestline(line.split(" "), { cwd });
const groupsOf = (line) => JSON.parse(run(`${line} --json`).stdout);

test("labels come largest first, numbers ascend, and records with no value come last", () => {
  const sizes = (field) =>
    groupsOf(`reviews.csv --group-by ${field}`).map(({ group, documentCount }) => [
      group,
      documentCount,
    ]);
  expect(sizes("product")).toEqual([
    ["toaster", 2],
    ["kettle", 1],
    [null, 1],
  ]);
  expect(sizes("rating")).toEqual([
    ["2", 2],
    ["9", 1],
    ["10", 1],
  ]);
});

test.each(["summarize", "topics", "rank"])("a group's %s is that of its records alone", (name) => {
  const [{ result }] = groupsOf(`${name} reviews.csv --group-by product`);
  expect(result).toEqual(groupsOf(`${name} reviews.csv --where product=toaster`));
});

test("a digest has a titled entry for each file, in every format", () => {
  expect(run("in --group-by file").stdout).toBe(
    "Bridge *news* (in/a.html)\n  The bridge reopened on Monday.\n\nin/b.txt\n  Owls hunt voles in the marsh.\n",
  );
  const markdown = run("in --group-by file --format markdown").stdout;
  expect(markdown).toMatch(
    /^## Bridge \\\*news\\\* .*\n\nThe bridge .*\[\^1-1\]\n\n\[\^1-1\]: in\/a/,
  );
  expect(markdown).toContain("[^2-1]: in/b.txt:1");
  expect(run("in --group-by file --format html").stdout).toMatch(
    /a\.html\)<\/h2>[\s\S]*>b\.txt<\/h2>/,
  );
});

test("a field that no record has is wrong usage, and the fields are named", () => {
  expect(run("reviews.csv --group-by brand")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("file, Product, rating"),
  });
});
