/** The words for 0, 1, 2 and on. A dash stands for one that is also an article or another word. */
const COUNTING: Readonly<Record<string, string>> = {
  en: "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
  fr: "zéro - deux trois quatre cinq six sept huit neuf dix onze douze",
  es: "cero - dos tres cuatro cinco seis siete ocho nueve diez once doce",
  pt: "zero - dois três quatro cinco seis sete oito nove dez onze doze",
  it: "zero - due tre quattro cinque sei sette otto nove dieci undici dodici",
  de: "null - zwei drei vier fünf sechs sieben acht neun zehn elf zwölf",
  nl: "nul - twee drie vier vijf zes zeven acht negen tien elf twaalf",
  ru: "ноль один два три четыре пять шесть семь восемь девять десять",
};
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SCALES = new Map([
  ...Object.entries({ dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9 }),
  ...Object.entries({ trillion: 1e12, k: 1e3, m: 1e6, bn: 1e9 }),
]);

const FIGURE = String.raw`(?:(?<![^\s(])[-−])?\p{Nd}+(?:[.,]\p{Nd}+)*`;
const SCALE = "(?:dozen|hundred|thousand|[mb]illion|trillion)";
const PART = new RegExp(String.raw`${FIGURE}|\p{L}+`, "gu");

interface Numerals {
  /** Finds whole numbers in lower-case text: "-3.5", "40bn", "two hundred and twenty-five". */
  readonly pattern: RegExp;
  readonly values: ReadonlyMap<string, number>;
}

const numerals = new Map<string, Numerals>();

function numeralsOf(language: string): Numerals {
  const values = new Map(COUNTING[language]?.split(" ").map((word, value) => [word, value]));
  values.delete("-");
  for (const [place, word] of TENS.entries()) values.set(word, 20 + 10 * place);
  const word = `(?:${[...values.keys()].join("|")})`;
  const end = "(?![a-zà-ÿа-я])";
  const head = `${FIGURE}(?:(?:k|m|bn)${end})?|(?<![a-zà-ÿа-я])(?:${word}|${SCALE}s?)${end}`;
  const tail = `(?:\\s+${SCALE}|(?<=ty)[\\s-]${word}|(?<=hundred|thousand)(?: and)? ${word})${end}`;
  const pattern = new RegExp(`(?:${head})(?:${tail})*|[二三四五六七八九十百千万亿两]+`, "gu");
  return { pattern, values };
}

/** The value in figures, or the number as written if it has none: "hundreds", "2.0.1". */
function inFigures(written: string, values: Numerals["values"]): string {
  let total = 0;
  let group = 0;
  for (const part of written.match(PART) ?? []) {
    const scale = SCALES.get(part);
    if (scale !== undefined) group = (group || 1) * scale;
    else if (part !== "and")
      group += values.get(part) ?? Number(part.replace("−", "-").replace(/,(?=\d{3})/g, ""));
    if (scale !== undefined && scale >= 1e3) [total, group] = [total + group, 0];
  }
  return Number.isNaN(total + group) ? written : (total + group).toPrecision(15);
}

/** The numbers of a lower-case text in order, each in one form however it is written. */
export function numbersIn(text: string, language: string): string[] {
  const own = numerals.get(language) ?? numeralsOf(language);
  numerals.set(language, own);
  return text.match(own.pattern)?.map((written) => inFigures(written, own.values)) ?? [];
}
