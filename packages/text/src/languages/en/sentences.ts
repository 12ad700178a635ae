import { type SentenceRules, wordSet } from "../language.ts";

export const sentenceRules: SentenceRules = {
  // Foreign titles come into English text with the names that bear them.
  titles: wordSet(`
    Mr Mrs Ms Mx Dr Drs Prof Rev Fr Hon Gov Govs Sen Sens Rep Reps Pres Amb Atty Supt Det Insp
    Gen Col Maj Capt Cmdr Lt Sgt Cpl Pvt Pfc Spc Adm Brig Msgr Messrs Mt Ft Asst
    MR MRS DR PROF GOV SEN REP GEN mr mrs dr prof gov sen lt sgt capt
    Mme Mlle Sra Srta Dra Hr Ing Dott Dhr vs v cf viz e.g i.e E.g I.e ca resp
  `),
  abbreviations: wordSet(`
    jan feb apr jun jul aug sep sept oct nov dec mon tue tues thu thur thurs fri
    inc corp co ltd bros jr sr st ave blvd rd dept govt univ assn ph.d esq
    etc al approx est incl ft lb lbs oz sq hr hrs yr yrs mln bln
    ala ariz calif colo conn fla ga ind kan ky md mich minn mo mont neb nev okla tenn va vt wis wyo nr
  `),
  phraseEnds: wordSet("a.m p.m etc lbs hrs yrs Jan Feb Apr Aug Sept Oct Nov Dec"),
  starters: wordSet(`
    The A An This That These Those It Its He She They We I You His Her Their Our My There Here
    But And Yet So However Meanwhile Still Also Then Now Instead Thus Although Though While When Where
    If As Because Since After Before In On At For From With By To Of Under Despite According During
    What Who Why How Some Many Most Both All Each One Other Such No Not Even Last Mr Mrs Ms
    Nobody Nothing None Neither Everyone Everything Someone Several Few Another Your Please
    Later Earlier Finally Once Until Unless Among Between Without About Is Are Was Were Did Does
  `),
};

/** These close a firm's name, which a title may follow: "Acme Inc. Chairman Dole". */
export const FIRM_ENDS = wordSet("Inc Corp Ltd");

/** Ordinary words too, unless a number follows. In lower case. */
export const NUMBER_LABELS = wordSet(`
  no nos fig figs eq eqs eqn eqns equ sec sect tab ch chap vol vols pp art ref refs op para mar ver ex abs
`);

/** No line of a list ends on one of these, so a line break after one is a wrap. */
export const JOINERS = wordSet(`
  the a an of and or but to by with from for at as than that its their his whose which who
`);

export const ATTRIBUTION =
  /(?:[A-Z][\w.]{0,20} ){1,3}(?:said|asked|says|asks|shouted|yelled|cried|wrote|replied)(?:[.,]| (?:at|to|as|from) )/y;
/** What follows a time of day within its sentence: "9 a.m. Monday", "9 a.m. EST", "9 a.m. Paris time". */
export const DAY_OR_ZONE =
  /[A-Z][a-z]{2,5}days?\b|[A-Z]{2}|Eastern|Central|Mountain|Pacific|(?:[A-Z][\w.]{1,15} ){1,2}(?:time|Time|\d)/y;
/** A time that describes what follows it: "the 7 p.m. Boston train". */
export const AFTER_ATTRIBUTE = /(?<=\b(?:an?|[Tt]he) [\d:]{1,5} [ap]\.m\. )./y;
export const SUBJECT = /[A-Z][a-z]{1,20} (?!and |of |for )[a-z]/y;
/** The place after a letter that is a name in itself, and no initial. */
export const AFTER_LABEL =
  /(?<=\b(?:[Pp]lan|[Vv]itamin|[Oo]ption|[Aa]ppendix|[Tt]ype|[Gg]rade|[Hh]epatitis|War|did|do|am) [A-Z])\./y;
