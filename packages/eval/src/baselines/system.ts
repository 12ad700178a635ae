import type { Document } from "@crestline/foundation";
import { checkOptions } from "@crestline/summarize/adapters";
import {
  complete,
  type Selector,
  steerAll,
  type Task,
  takeNovel,
  taskFor,
} from "@crestline/summarize/stages";
import { buildCorpus, type Corpus, sentenceLine } from "@crestline/text";
import { SPARE_WORDS } from "../systems/methods.ts";
import type { System } from "../systems/system.ts";

/** Gives every sentence a score of 0 or more. */
export type Scorer = (task: Task) => Promise<Float64Array>;

const corpora = new WeakMap<readonly Document[], Corpus>();

/** A row for a method that `summarize` does not offer, on the same analysis and budgets. */
export function systemOf(name: string, method: Selector): System {
  return {
    name,
    async summarize({ documents }, { options, exactTokens }) {
      const length = exactTokens === undefined ? {} : { words: exactTokens + SPARE_WORDS };
      const settings = checkOptions({ ...options, ...length });
      const { language, threads, signal } = settings;
      const corpus =
        corpora.get(documents) ?? (await buildCorpus(documents, { language, threads, signal }));
      corpora.set(documents, corpus);
      if (corpus.size === 0) return "";
      const task = await taskFor(corpus, settings);
      const picks = [...task.pinned, ...(await complete(task, await method(task)))];
      return picks.map((sentence) => sentenceLine(corpus, sentence)).join("\n");
    },
  };
}

/** All baselines select as `lexrank` and `centroid` do, so that only their scores differ. */
export function baseline(name: string, load: () => Promise<Scorer>): System {
  return systemOf(name, async (task) => {
    const scores = await steerAll(task, await (await load())(task), 1);
    return { picks: await takeNovel(task, scores), scores };
  });
}
