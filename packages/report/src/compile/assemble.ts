import type { SourceDocument } from "@crestline/ingest";
import type { Options } from "@crestline/summarize";
import { checkOptions, OPTIONS, optionsAmong } from "@crestline/summarize/adapters";
import type { Chapter, Report } from "../report.ts";
import { clip } from "./clip.ts";
import { type Detail, FULL, fitted } from "./detail.ts";
import { Places } from "./places.ts";

const MAX_QUERY_LENGTH = 500;

/** All the documents or, with a title, one group of them. */
export interface Group {
  readonly title?: string;
  readonly documents: readonly SourceDocument[];
}

/** Runs an operation on as many groups as a page has room for. They were chosen by `where`. */
export type Compiler<Outcome> = (
  groups: readonly Group[],
  options: Options,
  where?: readonly string[],
) => Promise<{ outcomes: Outcome[]; report: Report }>;

/** An operation's outcome for one group, and its chapter at any level of detail. */
export interface Draft<Outcome> {
  outcome: Outcome;
  chapter(detail: Detail): Chapter;
}

/** `share` is the part of the page's room that the group may take. */
export type Drafter<Outcome> = (
  group: Group & { places: Places; share: number },
  options: Options,
) => Promise<Draft<Outcome>>;

export function compilerOf<Outcome>(
  kind: Report["kind"],
  draft: Drafter<Outcome>,
): Compiler<Outcome> {
  return async (groups, options, where = []) => {
    const { method, query } = checkOptions(optionsAmong(options, OPTIONS));
    const all = [...new Set(groups.flatMap(({ documents }) => documents))];
    const places = new Places(all);
    const shown = groups.slice(0, FULL.sections);
    const drafts: Draft<Outcome>[] = [];
    for (const group of shown)
      drafts.push(await draft({ ...group, places, share: 1 / shown.length }, options));

    const report = fitted((detail) => {
      const chapters = drafts.slice(0, detail.sections).map(({ chapter }, place) => {
        const { title } = groups[place];
        return { title: title && clip(places.shortenIn(title)), ...chapter(detail) };
      });
      const total = (measure: "sentences" | "words"): number =>
        chapters.reduce((sum, { input }) => sum + input[measure], 0);
      const cut = `Only the first ${chapters.length} of ${groups.length} groups are here.`;
      return {
        kind,
        input: { documents: all.length, sentences: total("sentences"), words: total("words") },
        method,
        query: query?.trim() ? clip(query, MAX_QUERY_LENGTH) : undefined,
        where: where.map((condition) => clip(condition)),
        notes: chapters.length < groups.length ? [cut] : [],
        chapters,
        groupCount: groups[0]?.title === undefined ? undefined : groups.length,
      };
    });
    return { outcomes: drafts.map(({ outcome }) => outcome), report };
  };
}
