import { basename, dirname, relative } from "node:path";
import { CrestlineError, type DocumentInput } from "@crestline/foundation";
import { walk } from "@crestline/ingest/internal";
import { type Entry, entryAt } from "./entries.ts";
import { textOfFile } from "./whole-file.ts";

/** "d30001t" or "D0601A": the topic's number, then the letter of the assessor who chose it. */
const CLUSTER_FOLDER = /^(d\d+)[a-z]$/i;
/** "D0601.M.250.A.C": a person's summary ends in a letter, a system's in a number. */
const MODEL_FILE = /^(d\d+)\.M\.\d+\.[A-Z]\.[A-Z]$/i;
/** DUC 2007's update task has "duc2007_UPDATEtopics.sgml", with the same numbers. */
const TOPIC_FILE = /(?<!update)topics.*\.sgml$/i;
/** DUC 2004's archives also hold its headline, translation and question tasks. */
const OTHER_TASK = /(^|[\\/])(tasks3and4|task5|(models|peers)[\\/][1345])[\\/]/;
/** The results hold people's summaries more than once. These are the copies that ROUGE read. */
const ROUGE_MODELS = /ROUGE[\\/](.*[\\/])?models[\\/]/;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"' };
/** Typesetters' codes of the news wires, such as `&QL;` (quad left) and `&Cx1f;`. */
const WIRE_CODE = /&(?![LG]T;)([A-Z]{2}|Cx[\da-f]{2});/g;

function element(sgml: string, tag: string): string {
  const content = new RegExp(`<${tag}>(.*?)</${tag}>`, "is").exec(sgml)?.[1] ?? "";
  return content
    .split(/<\/?P>|\n(?=\t| {2})/i)
    .map((paragraph) =>
      paragraph
        .replace(/<[^<>]*>/g, " ")
        .replace(WIRE_CODE, " ")
        .replace(/\s+/g, " ")
        .trim(),
    )
    .filter((paragraph) => paragraph !== "")
    .join("\n\n")
    .replace(/&(amp|lt|gt|quot);/gi, (_, name: string) => ENTITIES[name.toLowerCase()]);
}

async function readArticle(path: string): Promise<DocumentInput> {
  const sgml = await textOfFile(path);
  const id = basename(path);
  const date = /^[A-Z]{3}(\d{4})(\d\d)(\d\d)\./.exec(id)?.slice(1).join("-");
  // Some articles of 2005 are only a picture's caption.
  const text = element(sgml, "TEXT") || element(sgml, "GRAPHIC");
  return { id, date, title: element(sgml, "HEADLINE") || undefined, text };
}

async function readQueries(paths: readonly string[]): Promise<Map<string, string>> {
  const sgml = (await Promise.all(paths.map(textOfFile))).join("\n");
  return new Map(
    sgml
      .split(/<\/topic>/i)
      .map((topic) => [
        element(topic, "num").toLowerCase(),
        `${element(topic, "title")} ${element(topic, "narr")}`.replace(/\s+/g, " "),
      ]),
  );
}

/** Paths by the key that `keyOf` finds. A file name counts once: archives repeat the models. */
function groupFiles(
  paths: readonly string[],
  keyOf: (path: string) => string | undefined,
): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const path of paths) {
    const key = keyOf(path)?.toLowerCase();
    if (key === undefined) continue;
    const group = groups.get(key) ?? [];
    if (!group.some((other) => basename(other) === basename(path)))
      groups.set(key, [...group, path]);
  }
  return groups;
}

/** DUC 2004 (task 2) to 2007 (main task): a folder with one year's NIST archives, unpacked. */
export async function* readDuc(folder: string): AsyncIterable<Entry> {
  const paths: string[] = [];
  for (const file of walk([folder])) {
    if ("error" in file) throw file.error;
    if ("size" in file && !OTHER_TASK.test(relative(folder, file.path))) paths.push(file.path);
  }
  const clusters = groupFiles(paths, (path) => CLUSTER_FOLDER.exec(basename(dirname(path)))?.[0]);
  const official = paths.filter((path) => ROUGE_MODELS.test(path));
  const models = groupFiles(
    official.length > 0 ? official : paths,
    (path) => MODEL_FILE.exec(basename(path))?.[1],
  );
  if (clusters.size === 0 || models.size === 0) {
    throw new CrestlineError(
      "invalid-data",
      `${folder} holds no DUC ${clusters.size === 0 ? "documents" : "model summaries"}.`,
      "Unpack NIST's documents and ROUGE models into it, with the archives inside them.",
    );
  }
  const queries = await readQueries(paths.filter((path) => TOPIC_FILE.test(basename(path))));
  for (const [place, [id, articles]] of [...clusters].entries()) {
    const documents = await Promise.all(articles.map(readArticle));
    const references = await Promise.all((models.get(id.slice(0, -1)) ?? []).map(textOfFile));
    yield entryAt(dirname(articles[0]), place + 1, () => ({
      id,
      documents,
      references,
      query: queries.get(id),
    }));
  }
}
