// "What do people dislike?" and "What was decided?" ask for a kind of statement, which has none of their words.
import { type IntentKind, languageOf, rowOf } from "@crestline/text";
import { isPersonal } from "../annotate/first-person.ts";
import { areReviews, hasPlentyOfReviews, opinionsOf, verdictsOf } from "../annotate/opinions.ts";
import { isMostlySpeech } from "../annotate/speech.ts";
import { utteranceAt } from "../annotate/utterance.ts";
import type { Run } from "../run.ts";

export interface Intent {
  /** What is left of the query to search for. It may be empty. */
  readonly subject: string;
  /** From 0 to 1, how far each sentence is of that kind. Absent if all are. */
  readonly sentences?: Float64Array;
}

/** A longer query is about something in particular. */
const MAX_QUERY_LENGTH = 200;
/** A review is on a side from this verdict on. */
const PLAIN_VERDICT = 0.75;
/** For a sentence that is on the wanted side though its review is not. */
const IN_PASSING = 0.5;
/** For one without a word of opinion in a review that complains, such as "It drops the call". */
const UNSPOKEN = 0.3;

/** `undefined` if the test holds for no sentence. */
async function withTest(
  { corpus, pace }: Run,
  subject: string,
  test: (sentence: number) => number,
): Promise<Intent | undefined> {
  const sentences = new Float64Array(corpus.size);
  await pace.over(corpus.size, 512, (from, to) => {
    for (let i = from; i < to; i++) sentences[i] = test(i);
  });
  return sentences.some((own) => own > 0) ? { subject, sentences } : undefined;
}

async function inReviews(
  run: Run,
  kinds: readonly IntentKind[],
  subject: string,
): Promise<Intent | undefined> {
  const { corpus } = run;
  const [polarityOf, verdictOf] = [await opinionsOf(run), await verdictsOf(run)];
  if (!polarityOf || !verdictOf || !areReviews(corpus) || !(await isPersonal(run)))
    return undefined;
  // Among a few reviews, all that is said of one subject fits an answer.
  if (subject !== "" && !(await hasPlentyOfReviews(run))) return undefined;
  const side = Number(kinds.includes("praise")) - Number(kinds.includes("complaint"));
  if (side === 0) return { subject };
  const verdicts = corpus.documents.map((_, document) => side * verdictOf(document));
  return withTest(run, subject, (sentence) => {
    const [own, verdict] = [side * polarityOf(sentence), verdicts[corpus.documentOf[sentence]]];
    if (verdict < PLAIN_VERDICT) return own === 1 && verdict > -1 ? IN_PASSING : 0;
    return own === 0 && side < 0 ? UNSPOKEN : Number(own > 0);
  });
}

function inConversation(
  run: Run,
  kinds: readonly IntentKind[],
  stems: readonly string[],
): Promise<Intent | undefined> {
  const { corpus } = run;
  return withTest(run, "", (sentence) => {
    const terms = rowOf(corpus.sets, sentence);
    if (!stems.every((stem) => terms.some((term) => corpus.stems[term] === stem))) return 0;
    const { cues, text, force, isQuestion } = utteranceAt(corpus, sentence);
    if (!cues || isQuestion || force < 1) return 0;
    return Number(
      (kinds.includes("decision") && force > 1 && cues.decision.test(text)) ||
        (kinds.includes("action") && cues.action.test(text)),
    );
  });
}

/** `undefined` unless the query asks for a kind of statement that these documents have. */
export async function intentOf(run: Run, query: string): Promise<Intent | undefined> {
  const { questions, stopWords, stem } = languageOf(run.corpus.languages[0]);
  if (questions?.intents === undefined || query.length > MAX_QUERY_LENGTH) return undefined;
  const { kinds: patterns, padding } = questions.intents;
  const kinds = (Object.keys(patterns) as IntentKind[]).filter(
    (kind) => query.search(patterns[kind]) >= 0,
  );
  if (kinds.length === 0) return undefined;
  const asking = [...kinds.map((kind) => patterns[kind]), padding];
  const rest = asking.reduce((text, words) => text.replace(words, " "), query.toLowerCase());
  const subject = rest.match(/[\p{L}\p{N}]+/gu)?.filter((word) => !stopWords.has(word)) ?? [];
  if (!kinds.includes("decision") && !kinds.includes("action"))
    return inReviews(run, kinds, subject.join(" "));
  // Why a thing was decided is said in other sentences, and written minutes have headings to search.
  const seeksFact = Object.values(questions.asks).some((asks) => asks.test(query));
  if (seeksFact || !isMostlySpeech(run.corpus)) return undefined;
  return inConversation(run, kinds, subject.map(stem));
}
