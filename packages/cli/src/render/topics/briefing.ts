import type { Citer } from "@crestline/service";
import type { Topic } from "@crestline/summarize";
import { describeFields, percent, type TopicPlan } from "@crestline/summarize/adapters";
import { plural } from "../../terminal/messages.ts";

const MAX_OVERVIEW_ROWS = 20;
const MAX_NAMED = 5;

export interface TopicsResult {
  readonly plan: TopicPlan;
  readonly topics: readonly Topic[];
}

/** A group or a topic, with its size. */
export interface Entry {
  /** "B. delivery, courier" or "3. The parcel came late." */
  readonly heading: string;
  readonly count: number;
  readonly share: string;
}

export interface TopicEntry extends Entry {
  readonly topic: Topic;
  /** Its size and fields, in one line. */
  readonly facts: string;
}

/** What the text and the Markdown of topics both say. */
export interface Briefing {
  readonly headline: string;
  /** The largest groups or, without groups, the largest topics. */
  readonly overview: readonly Entry[];
  /** One section without a group holds all topics of a pile that has no groups. */
  readonly sections: readonly { group?: Entry; topics: readonly TopicEntry[] }[];
  /** What is left out of the topics that are shown. */
  readonly notes: readonly string[];
}

/** A to Z, then AA, as spreadsheets name their columns. */
export const groupLetter = (index: number): string =>
  (index < 26 ? "" : groupLetter(Math.floor(index / 26) - 1)) +
  String.fromCharCode(65 + (index % 26));

function groupsOf({ outlines, corpus }: TopicPlan): Entry[] {
  const groups: Entry[] = [];
  for (const { group, documents } of outlines) {
    if (group === undefined) continue;
    const count = documents.length + (groups[group.index]?.count ?? 0);
    const heading = `${groupLetter(group.index)}. ${group.keywords.slice(0, 4).join(", ")}`;
    groups[group.index] = { heading, count, share: percent(count, corpus.documents.length) };
  }
  return groups;
}

function notesOn(
  { corpus, outlines, unassigned }: TopicPlan,
  shown: number,
  cite: Citer,
): string[] {
  const size = (count: number): string =>
    `${plural(count, "document")} (${percent(count, corpus.documents.length)})`;
  const notes: string[] = [];
  const hidden = outlines.slice(shown).reduce((sum, { documents }) => sum + documents.length, 0);
  if (hidden > 0)
    notes.push(`In ${plural(outlines.length - shown, "smaller topic")}: ${size(hidden)}.`);
  const named = unassigned.slice(0, MAX_NAMED).map((document) => {
    const { id, text } = corpus.documents[document];
    return cite({ documentId: id, offset: 0, length: text.length, text });
  });
  if (unassigned.length > MAX_NAMED) named.push(`and ${unassigned.length - MAX_NAMED} more`);
  if (named.length > 0) notes.push(`In no topic: ${size(unassigned.length)}: ${named.join("; ")}.`);
  return notes;
}

export function briefingOf({ plan, topics: given }: TopicsResult, cite: Citer): Briefing {
  const topics = given.filter(({ unassigned }) => !unassigned);
  const total = plan.corpus.documents.length;
  const fields = describeFields(topics);
  const entries = topics.map((topic, place): TopicEntry => {
    const count = topic.documentIds.length;
    const share = percent(count, total);
    const related =
      topic.relatedIds.length > 0 ? `, and raised in ${topic.relatedIds.length} more` : "";
    const facts = [`${plural(count, "document")} (${share})${related}`, ...fields[place]].join(
      "; ",
    );
    return { heading: `${place + 1}. ${topic.title}`, count, share, topic, facts };
  });
  // A few of the largest topics are best read in the order of their size.
  const groups = topics.length === plan.outlines.length ? groupsOf(plan) : [];
  const sections = groups.map((group) => ({ group, topics: [] as TopicEntry[] }));
  for (const entry of entries) sections[entry.topic.group?.index ?? -1]?.topics.push(entry);
  const grouped = groups.length > 0 ? `, in ${plural(groups.length, "group")}` : "";
  return {
    headline: `${plural(plan.outlines.length, "topic")} in ${plural(total, "document")}${grouped}`,
    overview: (groups.length > 0 ? groups : entries).slice(0, MAX_OVERVIEW_ROWS),
    sections: groups.length > 0 ? sections : [{ topics: entries }],
    notes: notesOn(plan, topics.length, cite),
  };
}
