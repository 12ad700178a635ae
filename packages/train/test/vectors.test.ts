import { join } from "node:path";
import { summarize } from "@crestline/summarize";
import { loadVectors } from "@crestline/summarize/stages";
import { dot } from "@crestline/vectors";
import { expect, test } from "vitest";
import { crestline, folderWith } from "../../cli/test/crestline.ts";
import { hasMiniLM } from "../../neural/test/minilm.ts";

const THINGS = ["doctor", "nurse", "truck", "car", "violin", "piano", "bread", "cake"];
const PLACES = ["near the school", "in the garden", "behind the station", "on the island"];

test.skipIf(!hasMiniLM)(
  "crestline train vectors distils a table that summaries can use",
  { timeout: 600_000 },
  async () => {
    const lines = THINGS.flatMap((thing) =>
      PLACES.map((place) => JSON.stringify({ text: `We saw the ${thing} ${place}.` })),
    );
    const cwd = folderWith({ "texts.jsonl": lines.join("\n") });
    const flags = ["-o", "model", "--dimensions", "12", "--threads", "1"];
    const { status, stderr } = crestline(["train", "vectors", "texts.jsonl", ...flags], { cwd });
    expect(status, stderr).toBe(0);

    const vectors = join(cwd, "model");
    const table = await loadVectors(vectors);
    const cosine = (a, b) => dot(table.ofWord(a).vector, table.ofWord(b).vector);
    expect(table.dimensions).toBe(12);
    expect(cosine("doctor", "nurse")).toBeGreaterThan(cosine("doctor", "cake"));
    const documents = ["The truck stood in the garden. The piano stood near the school."];
    const options = { vectors, query: "Where was the piano?", sentences: 1 };
    expect((await summarize(documents, options)).text).toContain("school");
  },
);
