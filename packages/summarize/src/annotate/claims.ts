import { type Corpus, sentenceText } from "@crestline/text";
import { numbersIn } from "./numbers.ts";

const NEGATIONS: Readonly<Record<string, string>> = {
  en: "not|no|never|none|nobody|nothing|nowhere|neither|nor|cannot|without|den(?:y|ies|ied)|(?:fail|refus)(?:e|e?s|ed) to|\\w+n['’]t|(?:do|does|did|is|was|ca|wo)nt",
  fr: "ne|n(?=['’])|non|sans|aucune?",
  es: "no|nunca|nadie|nada|ningun[ao]?|ningún|sin",
  pt: "não|nunca|ninguém|nada|nenhuma?|sem",
  it: "non|mai|nessun[ao]?|senza",
  de: "nicht|nichts|nie|niemals|niemand|kein\\w*|ohne",
  nl: "niet|niets|nooit|niemand|geen|zonder",
  ru: "не|нет|ни|без",
  pl: "nie|bez",
  cs: "ne(?:byl\\w*|ní|jsou|má|bude)?|bez|žádn.",
  el: "δεν|μην?|όχι|χωρίς",
  hi: "नहीं|न|बिना",
  he: "[וש]?לא|אין|ללא",
  ar: "و?(?:لا|لم|لن|ليس)|دون",
  sv: "inte|aldrig|ingen|utan",
  da: "ikke|aldrig|ingen|uden",
  no: "ikke|aldri|ingen|uten",
  fi: "ei|eivät|ilman",
  hu: "nem|sem|nincs|nélkül",
  ro: "nu|fără",
  uk: "не|ні|немає|без",
  vi: "không|chưa",
};
const UNSPACED_NEGATION = /[不没沒未无無]|ない|なかっ|ません|ไม่|않|없/g;
const negationPatterns = new Map<string, RegExp>();

function negationPattern(language: string): RegExp {
  const words = NEGATIONS[language];
  if (words === undefined) return UNSPACED_NEGATION;
  const pattern =
    negationPatterns.get(language) ??
    new RegExp(`(?<![^\\s"“'‘(])(?:${words})(?![^\\s.,;:!?"”'’)])`, "gi");
  negationPatterns.set(language, pattern);
  return pattern;
}

/** On each line are alternatives that exclude each other, each with its forms. */
const ALTERNATIVES = [
  "monday tuesday wednesday thursday friday saturday sunday",
  "january february march april june july august september october november december",
  "first second third fourth fifth sixth seventh eighth ninth tenth",
  "rose/rise/rises/risen/raised/grew/gained/climbed/increased/increase/higher fell/fall/falls/fallen/cut/lowered/shrank/dropped/declined/decreased/decrease/reduced/lower",
  "approved/approves/accepted/passed/upheld rejected/rejects/blocked/vetoed/overturned",
  "won/wins lost/loses",
  "convicted/guilty acquitted/innocent",
  "open/opened/reopened closed/shut",
];
const CHOICES = new Map(
  ALTERNATIVES.flatMap((line, question) =>
    line
      .split(" ")
      .flatMap((forms, answer) =>
        forms.split("/").map((form) => [form, { question, answer }] as const),
      ),
  ),
);
const NEGATING_PREFIX = /^(?:un|in|im|il|ir|dis|non)(?=.{4})/;

/** The parts of a sentence that word overlap cannot weigh: one of them changes what it says. */
export interface Claim {
  readonly numbers: readonly string[];
  readonly negations: number;
  /** Its text in lower case if it is English, or else nothing. */
  readonly english: string;
}

export function claimOf(corpus: Corpus, sentence: number): Claim {
  const text = sentenceText(corpus, sentence).toLowerCase();
  const language = corpus.languages[corpus.documentOf[sentence]];
  return {
    numbers: numbersIn(text, language),
    negations: text.match(negationPattern(language))?.length ?? 0,
    english: language === "en" ? text : "",
  };
}

/** Whether `list` has all of `part`, in the same order. */
function holds(list: readonly string[], part: readonly string[]): boolean {
  let found = 0;
  for (const item of list) if (item === part[found]) found++;
  return found === part.length;
}

/** Whether the words `a` say "unsafe" where `b` say "safe". */
function negatesByPrefix(a: readonly string[], b: readonly string[]): boolean {
  return a.some((word) => {
    const root = word.replace(NEGATING_PREFIX, "");
    return root !== word && b.includes(root) && !b.includes(word) && !a.includes(root);
  });
}

/** For each line of `ALTERNATIVES`, a bit for each that the words name. */
function answersIn(words: readonly string[]): number[] {
  const answers = ALTERNATIVES.map(() => 0);
  for (const word of words) {
    const choice = CHOICES.get(word);
    if (choice !== undefined) answers[choice.question] |= 1 << choice.answer;
  }
  return answers;
}

function contradict(first: Claim, second: Claim): boolean {
  if (first.negations !== second.negations) return true;
  if (first.english === second.english) return false;
  const [a, b] = [first, second].map(({ english }) => english.match(/[a-z]{3,}/g) ?? []);
  if (negatesByPrefix(a, b) || negatesByPrefix(b, a)) return true;
  const others = answersIn(b);
  return answersIn(a).some((own, i) => own !== 0 && others[i] !== 0 && (own & others[i]) === 0);
}

/** Whether `other` has all the numbers of `claim`, and does not contradict it. */
export function restates(other: Claim, claim: Claim): boolean {
  return holds(other.numbers, claim.numbers) && !contradict(other, claim);
}

/** Whether `other` restates `claim`, or does so with only some of its numbers. */
export function bearsOut(other: Claim, claim: Claim): boolean {
  return restates(other, claim) || (other.numbers.length > 0 && restates(claim, other));
}
