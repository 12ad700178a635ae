import type { ClaimWords } from "../claim-words.ts";
import { opinions } from "./opinions.ts";
import { ALTERNATIVES, IRREGULAR, OPPOSITES, SYNONYMS } from "./thesaurus.ts";

const BASES = new Map(
  IRREGULAR.split(",").flatMap((entry) => {
    const [base, ...forms] = entry.trim().split(" ");
    return forms.map((form) => [form, base]);
  }),
);

function baseForms(word: string): string[] {
  const irregular = BASES.get(word);
  if (irregular) return [irregular];
  const [, root, ending] = /^(.{2,}?)(e?s(?<!ss)|ed|ing|ly)$/.exec(word) ?? [];
  if (root === undefined) return [];
  const forms = [root, root.replace(/i$/, "y").replace(/(.)\1$/, "$1")];
  return ending === "s" ? forms : [`${root}e`, ...forms];
}

function demonymOf(word: string, place: string): boolean {
  if (place.length < 4 || word.length <= place.length || word[0] !== place[0]) return false;
  const root = place.replace(/(?:ia|[aeoy])$/, "");
  return word.startsWith(root) && /^(?:i?ans?|eans?|ese|ish|is?)$/.test(word.slice(root.length));
}

export const claims: ClaimWords = {
  negation: `not no never none nobody nothing nowhere neither nor cannot without no_one no_longer non
      hardly deny fail_to refuse_to decline_to unable_to lack untrue false_that is_false was_false falsely wrongly
      other_than rather_than instead_of
      isn_t aren_t wasn_t weren_t don_t doesn_t didn_t hasn_t haven_t hadn_t can_t couldn_t won_t
      wouldn_t shouldn_t mustn_t ain_t dont doesnt didnt isnt wasnt cant wont`,
  possibility: `may might could couldn_t possible perhaps maybe probably likely unlikely consider allegedly
      doubt hope want wish try_to attempt_to seek_to threaten propose almost`,
  obligation:
    "should must ought shouldn_t mustn_t need_to have_to has_to urge demand call_for call_on",
  future:
    "will would shall ll won_t wouldn_t plan_to expect set_to going_to due_to intend_to scheduled_to",
  condition: "if unless whether",
  hedge: `stop cease halt quit prevent avoid cancel delay postpone abandon suspend reject oppose block
    ban rule_out dispute question fake false former deputy half partly pretend imagine dream
    joke myth rumor rumour campaign talk bid proposal prepare offer promise seek aim risk chance await
    accuse allege nominate`,
  preposition: `of in on at to from by for against with into onto over under near across through
      during before after following since until toward towards above below than per ahead_of prior_to`,
  conjunction: "and but when while whereas because although though which who where that",
  passive: "is are was were be been being",
  agent: "by",
  reporting:
    "say says said saying told report announce state confirm admit find show add note warn believe",
  citing: "according_to",
  about: "about around roughly approximately nearly almost some estimated",
  over: "over more_than above",
  under: "under less_than fewer_than below up_to",
  toll: "die died death dead kill perish fatality toll injure injury hurt wound missing arrest detain evacuate",
  people: "people person victim other",
  total: "toll count number total tally",
  reaching: "to at of",
  period: "hour day daily week weekly month monthly year yearly annual decade",
  month: `january jan february feb march april june july august aug september sept october oct
    november nov december dec`,
  ...opinions,
  filler: "not_only one_of at_least as_well so_far",
  negativePrefix: /^(?:un|in|im|il|ir|dis|non)(?=.{3})/,
  numerals: `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty thirty=30 forty=40 fifty=50 sixty=60 seventy=70 eighty=80
    ninety=90 dozen=12 hundred=100 thousand=1e3 million=1e6 billion=1e9 bn=1e9 trillion=1e12`,
  units: "percent=% per_cent=% pct=% dollar=$ usd=$ euro=€ eur=€ gbp=£ yen=¥",
  demonymOf,
  thesaurus: {
    opposites: OPPOSITES,
    alternatives: ALTERNATIVES, // A word without synonyms is listed alone, so that its irregular forms find it.
    synonyms: [SYNONYMS, ...new Set(BASES.values())].join("\n"),
    baseForms,
  },
};
