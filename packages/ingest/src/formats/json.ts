import { wholeText } from "../bytes/decode.ts";
import { lookAhead, peek, startOf } from "../bytes/peek.ts";
import { isSlackHistory, turnsOfSlack } from "../conversation/slack.ts";
import { withTurns } from "../conversation/turns.ts";
import { jsonLineBatches } from "../lines.ts";
import { parseJson } from "../parse-json.ts";
import { unreadable } from "../problems.ts";
import type { Input, Reading } from "../reading.ts";
import { SAMPLE_SIZE } from "../records/choose-fields.ts";
import { isObject } from "../records/fields.ts";
import { findRecords } from "../records/find-records.ts";
import { JsonRecords } from "../records/json-records.ts";

/** Enough to see where the first of several long lines ends. */
const HEAD_SIZE = 2 ** 20;
const OBJECT_A_LINE = /^\{.*\}[ \t\r]*\n\s*\{/;
const ONE_VALUE = /^(\[\s*\{|[[{]\s*\n)/;

async function* readValue(input: Input): AsyncIterable<Reading[]> {
  const { path, where, allowance } = input;
  const root = parseJson(await wholeText(input), "Mend it, or export it again.", allowance);
  const { values, textField } = findRecords(root, input.textField);
  allowance.spend("elements", isObject(values[0]) ? 0 : values.length);
  if (textField === undefined && !where?.length && isSlackHistory(values)) {
    const turns = turnsOfSlack(values, input.userNames);
    const date = turns[0]?.time?.slice(0, 10);
    return yield [withTurns({ id: path, text: "", date, source: { path, format: "json" } }, turns)];
  }
  const records = new JsonRecords(values.slice(0, SAMPLE_SIZE), { textField, where, allowance });
  yield records.warnings(path);
  yield* records.readAll(values, 0, (item) => ({ path, format: "json", item }));
}

async function* readLines(input: Input): AsyncIterable<Reading[]> {
  const { path } = input;
  const [first, batches] = await lookAhead(jsonLineBatches(input), SAMPLE_SIZE);
  const lines = first.flat().slice(0, SAMPLE_SIZE);
  const sample = lines.flatMap((line) => ("value" in line ? [line.value] : []));
  if (sample.length === 0 && lines.length > 1) {
    throw unreadable(
      `None of its first ${lines.length} lines is valid JSON.`,
      "Put one whole JSON value on each line.",
    );
  }
  const records = new JsonRecords(sample, input);
  yield records.warnings(path);
  for await (const batch of batches) {
    yield batch
      .map((line) =>
        "error" in line
          ? { problem: line.error }
          : records.read(line.value, line.number, { path, format: "jsonl", line: line.number }),
      )
      .filter((reading) => reading !== undefined);
  }
}

/** JSON and JSON Lines are often saved under each other's name, so the content has the last word. */
export async function* read(input: Input): AsyncIterable<Reading[]> {
  const [head, chunks] = await peek(input.chunks, HEAD_SIZE);
  const start = startOf(head, HEAD_SIZE);
  const hasLines = input.format === "jsonl" ? !ONE_VALUE.test(start) : OBJECT_A_LINE.test(start);
  yield* (hasLines ? readLines : readValue)({ ...input, chunks });
}
