import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Ngrams, nthCosine, RECORD, tally } from "../src/statistics.ts";
import { arbitrarySets, toRows, ways, wordLikeSets } from "./reference.ts";

function cosinesOf(sets) {
  return sets
    .flatMap((a, i) =>
      sets
        .slice(0, i)
        .map((b) => a.filter((term) => b.includes(term)).length / Math.sqrt(a.length * b.length)),
    )
    .map((cosine) => cosine || 0)
    .sort((a, b) => b - a);
}

const gramsOf = (sequence) =>
  sequence.flatMap((term, i) => [`${term}`, `${sequence[i - 1]} ${term}`]);

function namesOf({ terms, lefts, rights }) {
  const pairs = Array.from(lefts, (left, i) => `${terms[left]} ${terms[rights[i]]}`);
  return [...Array.from(terms, String), ...pairs];
}

const sequences = fc.array(fc.array(fc.nat(8), { maxLength: 12 }), { minLength: 1, maxLength: 12 });

test("n-grams are the distinct words and pairs of their groups", () => {
  fc.assert(
    fc.property(sequences, (all) => {
      const groups = [[0], [...all.keys()].slice(2), []];
      const ngrams = new Ngrams(toRows(all), groups, 9);
      const names = namesOf(ngrams);
      expect(new Set(names).size).toBe(ngrams.size);
      const { offsets, terms } = ngrams.rows;
      for (const [i, group] of groups.entries())
        expect(Array.from(terms.subarray(offsets[i], offsets[i + 1]), (id) => names[id])).toEqual(
          group.flatMap((row) => gramsOf(all[row]).filter((_, at) => at !== 1)),
        );
    }),
  );
});

describe.each(ways)("%s", (_, options) => {
  test("nthCosine is the cosine of that rank, to a thousandth", async () => {
    await fc.assert(
      fc.asyncProperty(arbitrarySets, fc.integer({ min: 1, max: 300 }), async (sets, count) => {
        const expected = Math.max(1, 1000 * (cosinesOf(sets)[count - 1] ?? 0));
        const bin = await nthCosine(toRows(sets), count, options);
        expect(Math.abs(bin - expected)).toBeLessThan(0.50001);
      }),
    );
  });

  test("nthCosine is the same on every back end, over several tiles", async () => {
    const rows = toRows(wordLikeSets(700, 0, 40, 300));
    for (const count of [0, 1, 500, 5000, 100_000])
      expect(await nthCosine(rows, count, options)).toBe(
        await nthCosine(rows, count, { backend: "js" }),
      );
  });

  test("tally sums over occurrences and over groups, and keeps a maximum", async () => {
    await fc.assert(
      fc.asyncProperty(sequences, async (all) => {
        const ngrams = new Ngrams(toRows(all), [[0, all.length - 1]], 9);
        const lines = all.map((_, row) => [
          ...Array.from({ length: RECORD - 1 }, (_, column) => (7 * row + column) % 5),
          row % 4 === 1 ? 0 : 1 + Math.floor(row / 3),
        ]);
        const expected = namesOf(ngrams).flatMap((name) => {
          const met = all
            .flatMap((own, row) =>
              gramsOf(own).flatMap((gram) => (gram === name ? [lines[row]] : [])),
            )
            .filter((line) => line[10] > 0);
          const firsts = met.filter((line, i) => line[10] !== met[i - 1]?.[10]);
          const sum = (some) => (column) => some.reduce((total, line) => total + line[column], 0);
          const maximum = Math.max(0, ...met.map((line) => line[5]));
          return [
            ...[0, 1, 2, 3, 4].map(sum(met)),
            maximum,
            ...[6, 7, 8, 9].map(sum(firsts)),
            met.at(-1)?.[10] ?? 0,
          ];
        });
        const records = new Float64Array(ngrams.size * RECORD);
        await tally(toRows(all), ngrams, Float64Array.from(lines.flat()), records, options);
        expect([...records]).toEqual(expected);
      }),
    );
  });
});
