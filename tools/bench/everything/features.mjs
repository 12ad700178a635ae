const method = (name, extra) => ({ name, options: { method: name }, isScored: true, ...extra });
const option = (name, options) => ({ name, options });

/**
 * What is timed. `job` is the library's function, by default `summarize`. A feature that `isSlow`
 * runs a transformer. The first is the default, which the peers are compared with.
 */
export const FEATURES = [
  method("coverage"),
  ...["peaks", "lead", "textrank", "mmr", "centroid", "lexrank"].map((name) => method(name)),
  // Scoring it on every cluster would pass the time cap.
  method("pacsum", { isSlow: true, isScored: false }),
  method("bertsum", { isSlow: true }),
  option("sentences: 5", { sentences: 5 }),
  option("characters: 665", { characters: 665 }),
  option("tokens: 400", { tokens: 400 }),
  option("ratio: 0.02", { ratio: 0.02 }),
  option("query", {
    query: "What did government officials say about the economy and the election?",
  }),
  option("explain", { explain: true }),
  option("rankDocuments", { rankDocuments: true }),
  { ...option("encoder", { encoder: "Xenova/all-MiniLM-L6-v2" }), isSlow: true },
  { name: "again", job: "again", options: { words: 80 } },
  { name: "again, query", job: "again", options: { query: "government officials" } },
  { name: "topics", job: "topics", options: {} },
  { name: "rank", job: "rankDocuments", options: {} },
  ...["ar", "cs", "el", "fr", "he", "hi"].map((language) => ({
    name: `language: ${language}`,
    language,
    options: {},
  })),
  ...["txt", "md", "html", "pdf", "docx", "eml", "rss", "csv", "xlsx", "json", "jsonl"].map(
    (format) => ({
      name: `format: ${format}`,
      format,
      options: {},
    }),
  ),
];
