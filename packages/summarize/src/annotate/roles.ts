import {
  type Corpus,
  Form,
  kindOf,
  languageOf,
  positionOf,
  rowSize,
  sentenceText,
} from "@crestline/text";
import { builtInVectors } from "@crestline/vectors";
import { derived } from "../derived.ts";
import { isPersonal } from "./first-person.ts";
import { opensAnswer, withoutOpeners } from "./prominence.ts";
import { isUnattributed, quotationEnd } from "./quotations.ts";
import { surfaceFeatures } from "./role-features.ts";
import { type OUTPUTS, shippedRoleModel } from "./role-model.ts";
import { statesSubject } from "./speech.ts";

export type Role = "statement" | Exclude<(typeof OUTPUTS)[number], "leans">;

/** Below these a sentence counts as a statement, and its doubt is only a cost. */
const MIN_CHANCES = { caption: 0.7, boilerplate: 0.5, filler: 0.5 };
/** From this chance on, a sentence comes only after the one before it. */
const MIN_LEANING = 0.6;
/** What its place does to the odds that a sentence leans. */
const LEANING_ODDS = { ofFirst: 0.1, ofSectionOpener: 0.2, ofTurn: 0.4, ofParagraphOpener: 0.7 };
/** The same for the odds of any role but statement, in a document of one sentence. */
const LONE_ODDS = 0.1;

const withOdds = (chance: number, factor: number): number =>
  (chance * factor) / (chance * factor + 1 - chance);

/** What each sentence is, and whether it stands alone. A sentence is judged only when asked about. */
export interface Roles {
  of(sentence: number): Role;
  /** The chance that it needs the sentence before it, for a pronoun, a connective or a speaker. */
  leaningOf(sentence: number): number;
  leans(sentence: number): boolean;
  /** The chance that it is no statement. */
  doubtOf(sentence: number): number;
}

interface Judgement {
  readonly role: Role;
  readonly doubt: number;
  readonly leaning: number;
}

type Judge = (sentence: number) => Judgement;

const languageAt = ({ languages, documentOf }: Corpus, sentence: number): string =>
  languages[documentOf[sentence]];

/** The model knows only English. Elsewhere a sentence leans if it opens on one of a few words. */
function judgeByOpener(corpus: Corpus, sentence: number): Judgement {
  const { leaningOpener } = languageOf(languageAt(corpus, sentence));
  const text = sentenceText(corpus, sentence).replace(/^["'`“‘«„([「]+/, "");
  return { role: "statement", doubt: 0, leaning: Number(leaningOpener?.test(text) ?? false) };
}

function leaningOddsAt(corpus: Corpus, sentence: number): number {
  if (positionOf(corpus, sentence) === 0) return LEANING_ODDS.ofFirst;
  if (kindOf(corpus, sentence - 1) === "heading") return LEANING_ODDS.ofSectionOpener;
  const opens = corpus.forms[sentence] & Form.OpensParagraph;
  return (
    (opens ? LEANING_ODDS.ofParagraphOpener : 1) *
    (kindOf(corpus, sentence) === "turn" ? LEANING_ODDS.ofTurn : 1)
  );
}

async function modelJudge(corpus: Corpus, isPersonal: boolean): Promise<Judge> {
  const [model, table] = await Promise.all([shippedRoleModel(), builtInVectors()]);
  const vectors = table.over(corpus);
  return (sentence) => {
    const setting = { isPersonal, isTurn: kindOf(corpus, sentence) === "turn" };
    const [caption, boilerplate, filler, leaning] = model.predict(
      surfaceFeatures(withoutOpeners(corpus, sentence), setting),
      () => vectors.ofSentences(sentence),
    );
    // A bullet point is in a caption's style, but its list shows that it is none.
    const chance = Math.max(kindOf(corpus, sentence) === "item" ? 0 : caption, boilerplate, filler);
    const role = chance === filler ? "filler" : chance === boilerplate ? "boilerplate" : "caption";
    const isFirst = positionOf(corpus, sentence) === 0;
    const isAlone = isFirst && corpus.documentOf[sentence + 1] !== corpus.documentOf[sentence];
    const doubt = withOdds(chance, isAlone ? LONE_ODDS : 1);
    return {
      role: doubt > MIN_CHANCES[role] ? role : "statement",
      doubt,
      leaning: withOdds(leaning, leaningOddsAt(corpus, sentence)),
    };
  };
}

export const rolesOf = derived(async (run): Promise<Roles> => {
  const { corpus } = run;
  const byModel =
    corpus.languages.includes("en") && (await modelJudge(corpus, await isPersonal(run)));
  const judged = new Map<number, Judgement>();

  function judge(sentence: number): Judgement {
    const known = judged.get(sentence);
    if (known) return known;
    const isEnglish = languageAt(corpus, sentence) === "en" && rowSize(corpus.tokens, sentence) > 0;
    const judgement = byModel && isEnglish ? byModel(sentence) : judgeByOpener(corpus, sentence);
    judged.set(sentence, judgement);
    return judgement;
  }

  function leaningOf(sentence: number): number {
    if (opensAnswer(corpus, sentence) || statesSubject(corpus, sentence)) return 0;
    if (isUnattributed(corpus, sentence)) return 1;
    // A quotation of several sentences may name its speaker in the last.
    const last = Math.max(sentence, quotationEnd(corpus, sentence));
    return Math.max(judge(sentence).leaning, judge(last).leaning);
  }

  return {
    of: (sentence) => judge(sentence).role,
    doubtOf: (sentence) => judge(sentence).doubt,
    leaningOf,
    leans: (sentence) => leaningOf(sentence) >= MIN_LEANING,
  };
});
