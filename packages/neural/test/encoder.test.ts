import { describe, expect, test } from "vitest";
import { folderWith } from "../../../test/scratch.ts";
import { loadEncoder } from "../src/encoder/load.ts";
import { vectorAt } from "../src/vectors/matrix.ts";
import { hasMiniLM, MINILM } from "./minilm.ts";
import { tinyEncoder } from "./tiny-encoder.ts";

async function embed(texts, { threads = 1, ...options } = {}) {
  const encoder = await loadEncoder(MINILM, { threads });
  return encoder.embed(texts.length, (index) => texts[index], options);
}

describe.skipIf(!hasMiniLM)("the real encoder", { timeout: 60_000 }, () => {
  test("gives the vector that sentence-transformers gives", async () => {
    const { values, columns } = await embed(["This is an example sentence"]);
    expect(columns).toBe(384);
    expect([...values.subarray(0, 3)]).toEqual(
      [0.0677, 0.0635, 0.0487].map((value) => expect.closeTo(value, 3)),
    );
  });

  test("a text's vector depends neither on its company nor on the threads", async () => {
    const texts = ["Owls hunt at dusk.", "", "Bats hunt at night.", "word ".repeat(5000)];
    const together = await embed(texts, { threads: 2 });
    for (const [row, text] of texts.entries())
      expect(vectorAt(together, row)).toEqual((await embed([text])).values);
  });

  test("gives a state for each token of given ids", async () => {
    const encoder = await loadEncoder(MINILM, { threads: 1 });
    const { ids } = encoder.tokenizer.encode("Owls hunt.");
    const sequences = [{ ids }, { ids: ids.slice(1) }, { ids, typeIds: ids.map(() => 1) }];
    const states = [];
    for await (const [place, matrix] of encoder.tokenStates(sequences)) states[place] = matrix;
    expect(states.map(({ rows }) => rows)).toEqual([ids.length, ids.length - 1, ids.length]);
    expect(states[2].values).not.toEqual(states[0].values);
  });

  test("stops when told", async () => {
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort() };
    await expect(embed(["One.", "One more, and longer."], options)).rejects.toMatchObject({
      code: "aborted",
    });
  });
});

describe("a model's own settings", () => {
  const [POOLING, SENTENCES, MODEL] = [
    "1_Pooling/config.json",
    "sentence_bert_config.json",
    "config_sentence_transformers.json",
  ];
  const prompts = { query: "ask ", document: "blue " };

  function load(settings, graph = {}) {
    const files = Object.entries(settings).map(([name, json]) => [name, JSON.stringify(json)]);
    return loadEncoder(folderWith({ ...tinyEncoder(graph), ...Object.fromEntries(files) }), {
      threads: 1,
    });
  }

  test.each([
    [{}, [6, 4, 0]],
    [{ [POOLING]: { pooling_mode: "cls" } }, [0, 1, 0]],
    [{ [POOLING]: { pooling_mode: ["lasttoken"] } }, [1, 0, 0]],
    [{ [POOLING]: { pooling_mode: "weightedmean" } }, [15, 4, 0]],
    [{ [POOLING]: { pooling_mode_cls_token: true, pooling_mode_mean_tokens: false } }, [0, 1, 0]],
    [{ [POOLING]: { pooling_mode_max_tokens: true } }, [3, 4, 0]],
    [{ [SENTENCES]: { max_seq_length: 2 } }, [3, 4, 0]],
    [{ [MODEL]: { prompts } }, [6, 4, 12]],
    [{ [MODEL]: { prompts } }, [5, 3, -1], "query"],
    [{ [MODEL]: { prompts: { any: "ask " }, default_prompt_name: "any" } }, [5, 3, -1]],
  ])("%j gives the direction %j", async (settings, direction, role = "document") => {
    const { values } = await (await load(settings)).embed(1, () => "green red red", { role });
    const length = Math.hypot(...direction);
    expect([...values]).toEqual(direction.map((value) => expect.closeTo(value / length, 5)));
  });

  test.each([
    [/pooling is attention/, { [POOLING]: { pooling_mode: "attention" } }],
    [/pooling is cls and mean/, { [POOLING]: { pooling_mode: ["cls", "mean"] } }],
    [/set model.ir_version = 9/, {}, { irVersion: 10 }],
    [/Export it with opset 20/, {}, { opset: 23 }],
  ])("a refusal says %s", async (message, settings, graph = {}) => {
    await expect(load(settings, graph)).rejects.toThrow(message);
  });
});
