import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { collect, fileOf, folderOf } from "../../ingest/test/scratch.ts";
import { readClusters } from "../src/index.ts";

const lines = (...values) => values.map((value) => JSON.stringify(value)).join("\n");

async function read(path, dataset) {
  const clusters = await collect(readClusters(path, { dataset }));
  return clusters.map(({ documents, ...rest }) => ({
    ...rest,
    texts: documents.map(({ text }) => text),
  }));
}

describe("JSON Lines", () => {
  test("reads gzip, and numbers a cluster without an id by its line", async () => {
    const content = lines(
      { id: 7, documents: ["A.", { text: "B." }], references: ["R.", ""], query: "Why?" },
      { documents: [], references: "S." },
    );
    expect(await read(fileOf("c.jsonl.gz", gzipSync(content)))).toEqual([
      { id: "7", texts: ["A.", "B."], references: ["R."], query: "Why?" },
      { id: "2", texts: [], references: ["S."] },
    ]);
  });

  test("a bad record throws with its line, or is reported and passed over", async () => {
    const path = fileOf(
      "c.jsonl",
      `${lines({ documents: ["A."] })}\n{\n${lines({ documents: ["A."], references: ["R."] })}`,
    );
    await expect(read(path)).rejects.toThrow(/c\.jsonl:1: Expected "references"/);
    const problems = [];
    expect(
      await collect(readClusters(path, { onProblem: (error) => problems.push(error.code) })),
    ).toHaveLength(1);
    expect(problems).toEqual(["invalid-data", "invalid-data"]);
  });

  test("a file of another kind gives one error, and bad records after a cluster do not", async () => {
    const problems = [];
    const readAll = (content) =>
      collect(readClusters(fileOf("c.jsonl", content), { onProblem: (one) => problems.push(one) }));
    const bad = "\n{}".repeat(50);
    await expect(readAll(bad)).rejects.toThrow(/c\.jsonl:2: .* Nor is any of the next 19/);
    expect(problems).toEqual([]);
    expect(await readAll(lines({ documents: [], references: "R." }) + bad)).toHaveLength(1);
    expect(problems).toHaveLength(50);
  });
});

describe("Multi-News", () => {
  test("reads the raw and the preprocessed release", async () => {
    const folder = folderOf({
      "test.src.cleaned": "One. NEWLINE_CHAR NEWLINE_CHAR Two. ||||| Three. |||||\n",
      "test.tgt": "– The gist.\n",
      "val.txt.src.tokenized": "one . story_separator_special_tag two .\n",
      "val.txt.tgt.tokenized": "- the gist .\n",
    });
    expect(await read(join(folder, "test.src.cleaned"), "multi-news")).toEqual([
      { id: "1", texts: ["One.\n\nTwo.", "Three."], references: ["The gist."] },
    ]);
    expect(await read(join(folder, "val.txt.src.tokenized"), "multi-news")).toEqual([
      { id: "1", texts: ["one .", "two ."], references: ["the gist ."] },
    ]);
  });

  test("a carriage return ends no record", async () => {
    const folder = folderOf({ "test.src": "Oné\rmore. ||||| Two.\r\n", "test.tgt": "– Gist.\r\n" });
    expect(await read(join(folder, "test.src"), "multi-news")).toEqual([
      { id: "1", texts: ["Oné more.", "Two."], references: ["Gist."] },
    ]);
  });

  test("refuses files whose lines do not pair up", async () => {
    const folder = folderOf({ "test.src": "One.\nTwo.\n", "test.tgt": "– Gist.\n" });
    await expect(read(join(folder, "test.src"), "multi-news")).rejects.toThrow(
      /2 lines but .* has 1/,
    );
  });
});

test("WCEP", async () => {
  const event = {
    id: 61,
    date: "2019-01-02",
    summary: "A dam opens.",
    articles: [{ title: "Dam", text: "It opened.", origin: "WCEP" }],
  };
  expect(await read(fileOf("val.jsonl.gz", gzipSync(lines(event))), "wcep")).toEqual([
    { id: "61", texts: ["It opened."], references: ["A dam opens."] },
  ]);
});

test("Multi-XScience", async () => {
  const paper = {
    aid: "2001.1",
    mid: "5",
    abstract: "We sort.",
    related_work: "@cite_1 sorts too.",
    ref_abstract: {
      "@cite_1": { mid: "6", abstract: "We also sort." },
      "@cite_2": { mid: "", abstract: "" },
    },
  };
  expect(
    await read(fileOf("val.json.gz", gzipSync(JSON.stringify([paper], null, 2))), "multi-xscience"),
  ).toEqual([
    { id: "2001.1#1", texts: ["We sort.", "We also sort."], references: ["@cite_1 sorts too."] },
  ]);
});

test("arXiv", async () => {
  const paper = {
    article_id: "0001.2",
    abstract_text: ["<S> we sort . </S>", "<S> it works . </S>"],
    article_text: ["a .", "b .", "c ."],
    section_names: ["introduction", "figures", "results"],
    sections: [["a .", "b ."], [""], ["c ."]],
  };
  expect(await read(fileOf("val.txt", lines(paper)), "arxiv")).toEqual([
    { id: "0001.2", texts: ["a .\nb .", "c ."], references: ["we sort .\nit works ."] },
  ]);
});

describe("DUC", () => {
  const article = (text) =>
    `<DOC>\n<DOCNO> X </DOCNO>\n<HEADLINE> Dam </HEADLINE>\n<TEXT>\n${text}\n</TEXT>\n</DOC>\n`;

  test("2004: task 2 alone", async () => {
    const folder = folderOf({
      "duc2004_testdata/tasks1and2/docs/d30001t/APW19981016.0240": article(
        "\tThe dam\nopened.\n\t&UR; R&AMP;D paid. &QL;",
      ),
      "duc2004_testdata/task5/docs/d132d/APW19981016.0001": article("Another task."),
      "models/1/D30001.P.10.T.A.APW19981016.0240": "Headline",
      "models/2/D30001.M.100.T.A": "A dam opened.\n",
      "peers/2/D30001.M.100.T.A": "A dam opened.\n",
      "peers/4/D30001.M.100.T.B": "Of a translation.\n",
      "peers/2/D30001.M.100.T.65": "A system's.\n",
    });
    expect(await collect(readClusters(folder, { dataset: "duc2004" }))).toEqual([
      {
        id: "d30001t",
        documents: [
          {
            id: "APW19981016.0240",
            date: "1998-10-16",
            title: "Dam",
            text: "The dam opened.\n\nR&D paid.",
          },
        ],
        references: ["A dam opened.\n"],
      },
    ]);
  });

  test("2006: paragraphs and topics", async () => {
    const folder = folderOf({
      "duc2006_docs/D0601A/NYT19990101.0001": article("<P>\nOne.\n</P>\n<P>\nTwo.\n</P>"),
      "NISTeval/ROUGE/models/D0601.M.250.A.C": "Gist.",
      "duc2006_topics.sgml":
        "<topic>\n<num> D0601A </num>\n<title> Dams </title>\n<narr>\nWho pays?\n</narr>\n</topic>\n",
    });
    expect(await read(folder, "duc2006")).toEqual([
      { id: "d0601a", texts: ["One.\n\nTwo."], references: ["Gist."], query: "Dams Who pays?" },
    ]);
  });

  test("2005: an article that is only a caption", async () => {
    const folder = folderOf({
      "duc2005_docs/d301i/LA010189-0001": "<DOC><GRAPHIC><P>The dam.</P></GRAPHIC></DOC>",
      "results/ROUGE/models/D301.M.250.I.A": "Gist.",
    });
    expect(await read(folder, "duc2005")).toMatchObject([{ texts: ["The dam."] }]);
  });

  test("2007: the main task's topics, and the models that ROUGE read", async () => {
    const topic = (text) =>
      `<topic><num>D0703A</num><title>Dams</title><narr>${text}</narr></topic>`;
    const folder = folderOf({
      "duc2007_testdocs/main/D0703A/NYT19990101.0001": article("One."),
      "duc2007_testdocs/update/D0703A/D0703A-A/NYT19990101.0002": article("Two."),
      "mainEval/BE/models/D0703.M.250.A.C": "Another form.",
      "mainEval/ROUGE/models/D0703.M.250.A.C": "Gist.",
      "updateEval/ROUGE/models/D0703-A.M.100.A.C": "News.",
      "duc2007_topics.sgml": topic("Who pays?"),
      "updateEval/duc2007_UPDATEtopics.sgml": topic("What is new?"),
    });
    expect(await read(folder, "duc2007")).toEqual([
      { id: "d0703a", texts: ["One."], references: ["Gist."], query: "Dams Who pays?" },
    ]);
  });

  test("says what a folder lacks", async () => {
    const folder = folderOf({ "D0601A/NYT19990101.0001": article("One.") });
    await expect(read(folder, "duc2006")).rejects.toThrow(/no DUC model summaries/);
  });
});

describe("WikiSum", () => {
  // Python's pickles, in torch.save's old layout, of
  // [{"src": [[1, 2, 0], [1, 3, 4]], "tgt": [1], "tgt_str": "<t> a dám . </t> <Q> <t> it holds . </t>"}]
  const shard = Buffer.from(
    "gAKKCmz8nEb5IGqoUBkugAJN6QMugAJ9cQAoWBAAAABwcm90b2NvbF92ZXJzaW9ucQFN6QNYDQAAAGxpdHRsZV9lbmRpYW5xAohYCgAAAHR5cGVfc2l6ZXNxA31xBChYBQAAAHNob3J0cQVLAlgDAAAAaW50cQZLBFgEAAAAbG9uZ3EHSwR1dS6AAl1xAH1xAShYAwAAAHNyY3ECXXEDKF1xBChLAUsCSwBlXXEFKEsBSwNLBGVlWAMAAAB0Z3RxBl1xB0sBYVgHAAAAdGd0X3N0cnEIWCkAAAA8dD4gYSBkw6FtIC4gPC90PiA8UT4gPHQ+IGl0IGhvbGRzIC4gPC90PnEJdWEugAJdcQAu",
    "base64",
  );
  const field = (bytes) => Buffer.concat([Buffer.from([0x0a, bytes.length]), bytes]);
  const score = Buffer.from([0x15, 0, 0, 0, 0]);
  const model = Buffer.concat(
    ["<T>", "▁the", "▁dam", "▁riv", "er"].map((piece) =>
      field(Buffer.concat([field(Buffer.from(piece)), score])),
    ),
  );

  test("decodes paragraphs with the vocabulary beside the shard", async () => {
    const folder = folderOf({ "WIKI.test.0.pt": shard, "spm.model": model });
    expect(await read(join(folder, "WIKI.test.0.pt"), "wikisum")).toEqual([
      {
        id: "WIKI.test.0.pt#1",
        texts: ["the dam", "the river"],
        references: ["a dám .\nit holds ."],
      },
    ]);
  });

  test("asks for the vocabulary", async () => {
    await expect(read(fileOf("WIKI.test.0.pt", shard), "wikisum")).rejects.toThrow(/SentencePiece/);
  });
});
