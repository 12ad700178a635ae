// A program that runs on any host. It gives what each feature gave, or the code of its error.
import { analyze, summarize, topics } from "crestline";
import { nearestNeighbours, quantize } from "crestline/kernels";

const FRENCH = [
  "La rivière a inondé le village pendant la nuit. Les habitants ont quitté leurs maisons.",
  "Les maisons du village sont inondées depuis lundi. La rivière monte encore dans la vallée.",
];
const CHINESE = ["河水在夜里淹没了村庄。居民离开了家。", "村庄的房屋从星期一起被河水淹没。"];

const resultOf = ({ stats, ...summary }) => summary;

export async function tryFeatures(documents) {
  const corpus = await analyze(documents);
  // Enough work that the library must yield to the event loop, and that Node would start threads.
  const large = Array.from({ length: 24 }, () => documents.join("\n\n").repeat(150));
  const { index } = await nearestNeighbours(quantize([1, 0, 3, 1, 0, 2], 2), { count: 1 });
  return {
    plain: resultOf(await summarize(documents, { explain: true })),
    tokens: resultOf(await corpus.summarize({ tokens: 80, method: "peaks" })),
    answer: resultOf(await corpus.summarize({ query: "How much aid was promised?", words: 40 })),
    french: resultOf(await summarize(FRENCH, { sentences: 1 })),
    chinese: resultOf(await summarize(CHINESE, { sentences: 1 })),
    large: (await summarize(large, { method: "lead" })).stats.sentences,
    topics: (await topics([...documents, ...FRENCH])).map((topic) => ({
      ...topic,
      summary: resultOf(topic.summary),
    })),
    neighbours: [...index],
  };
}

/** The errors of the features that need Node. */
export function tryNodeFeatures(documents) {
  const options = [
    { encoder: "some/model" },
    { rankDocuments: true },
    { model: "folder" },
    { backend: "native" },
  ];
  return Promise.all(options.map((each) => summarize(documents, each).catch(({ code }) => code)));
}
