// Writes models/wordnet/exceptions.json: the irregular forms that ROUGE-1.5.5 reduces before it
// stems, such as "geese" → "goose". wink-lexicon has them from a later WordNet than ROUGE's 2.0,
// with additions and without the adverbs. The two tables below undo that for all but rare spellings.
import { writeFileSync } from "node:fs";
import lexicon from "wink-lexicon";

const NOT_IN_ROUGE = `ashes cladded could creeped does doing farthest figs furthest going halfpence
  shorn stricken women would`.split(/\s+/);

const AS_IN_ROUGE = {
  auspices: "auspex",
  caddied: "caddie",
  caddies: "caddie",
  caddying: "caddie",
  comics: "comic_strip",
  deeper: "deeply",
  farther: "far",
  further: "far",
  harder: "hard",
  hardest: "hard",
  installed: "instal",
  installing: "instal",
  joes: "jo",
  lures: "lur",
  masses: "mass",
  ottomans: "othman",
  phalanges: "phalange",
  wahhabis: "wahabi",
};

// Of a form in several lists, the last wins.
const { wnNounExceptions, wnVerbExceptions, wnAdjectiveExceptions } = lexicon;
const forms = {
  ...wnNounExceptions,
  ...wnVerbExceptions,
  ...wnAdjectiveExceptions,
  ...AS_IN_ROUGE,
};
for (const form of NOT_IN_ROUGE) delete forms[form];
const file = new URL("../../models/wordnet/exceptions.json", import.meta.url);
writeFileSync(file, `${JSON.stringify(Object.entries(forms))}\n`);
