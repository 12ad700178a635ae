import type { Language, SectionRole } from "../languages/language.ts";

/** "3.2", "IV." or "Item 7.", and marks of emphasis. */
const NUMBERING =
  "[*_\\s]{0,4}(?:(?:item |part )?(?:\\d{1,2}[a-z]?(?:\\.\\d{1,2})*\\.?|[ivx]{1,4}\\.|[a-z]\\.)\\s+)?";
const MAX_NAME_LENGTH = 60;

const patterns = new WeakMap<Language, RegExp>();

/** It has a named group for each role. One that ignored case would take long to compile. */
function patternOf(language: Language): RegExp {
  let pattern = patterns.get(language);
  if (pattern === undefined) {
    const groups = Object.entries(language.sectionNames).map(
      ([role, names]) => `(?<${role}>${names.replace(/\n */g, "")})`,
    );
    pattern = new RegExp(`^${NUMBERING}(?:${groups.join("|")})[*_:.\\s]{0,8}$`);
    patterns.set(language, pattern);
  }
  return pattern;
}

/** What a section is for, if its heading is one of the conventional ones. */
export function sectionRole(heading: string, language: Language): SectionRole | undefined {
  if (heading.length > MAX_NAME_LENGTH) return undefined;
  const groups = patternOf(language).exec(heading.normalize().toLowerCase())?.groups;
  return groups && (Object.keys(groups).find((role) => groups[role] !== undefined) as SectionRole);
}
