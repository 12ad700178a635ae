import type { SectionNames } from "../language.ts";

export const sectionNames: SectionNames = {
  summary: `abstract|(?:executive |management |results? |financial )?(?:summary|overview)|synopsis|tl;?dr
    |(?:[\\w']+ ){0,3}highlights|(?:key|main) (?:points|findings|takeaways|results|facts|messages)
    |at a glance|in (?:brief|short|summary|a nutshell)|(?:the )?short version|bottom line|decisions(?: made)?|outcomes`,
  conclusion: `(?:summary and |discussion and )?conclusions?(?: and [\\w ]+)?|concluding remarks
    |recommendations?|action items|next steps`,
  introduction: "introduction|motivation|purpose|general",
  aside: `acknowledge?ments?|(?:related|previous|prior) work|appendix.*|about the authors?|see also
    |funding|disclaimers?|(?:[\\w ]+ )?forward-looking statements|signatures?|exhibits?|keywords
    |categories and subject descriptors|general terms|advertisement|glossary|definitions|risk factors
    |notes to (?:the )?(?:consolidated )?(?:financial statements|accounts)|note \\d+ ?[—–:.-].*`,
  caveat: `(?:common )?(?:myths?|misconceptions|mistakes)|don['’]?ts?|do not|never|cons|non-goals|out of scope
    |(?:rejected|prohibited|forbidden|deprecated|unsupported)(?: \\w+){0,2}|exclusions
    |alternatives considered|(?:what (?:is )?)?not (?:to do|covered|included|allowed|supported|recommended)`,
  references:
    "references?(?: list| cited)?|bibliography|(?:works|literature) cited|sources|citations|further reading",
  contents: "(?:table of )?contents|index",
  generic: `background|methods?|methodology|results?|findings|discussion|evaluation|experiments?
    |design|implementation|analysis|details|description|notes?|history|about|faq|usage|examples?
    |(?:part|item|chapter|section|page|slide) (?:\\d+[a-z]?|[ivx]+)`,
};

/** How a caption opens: "Figure 3:", "Table II." */
export const CAPTION =
  /^(?:Fig(?:ure|\.)|FIG(?:URE|\.)|Table|TABLE|Chart|Listing) ?(?:\d{1,3}(?:[.-]\d{1,2})?|[IVX]{1,4})(?::|\.| [—–-]) +[A-Z]/;

/** The labels of a question and of its answer. */
export const QUESTION_LABEL =
  /^(?:\*\*)?(?:Q(?:uestion)? ?\d{0,3}:|Q\d{1,3}\.|Q\.(?=.*\?))(?:\*\*)? +(?=\S)/;
export const ANSWER_LABEL = /^(?:\*\*)?(?:A(?:nswer)? ?\d{0,3}:|A\d{0,3}\.)(?:\*\*)? +(?=\S)/;
/** How an answer opens that means nothing without its question. */
export const YES_OR_NO =
  /(?:Yes|No|Nope|Yeah|Yep|Never|Absolutely|Of course|Not (?:yet|really|at all)) ?[.,!;—–]/y;
