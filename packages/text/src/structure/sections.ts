import type { Language, SectionRole } from "../languages/language.ts";

/** "3.2", "IV.", "Item 7." and marks of emphasis. */
const NUMBERING =
  /^[*_\s]*(?:(?:item |part )?(?:\d{1,2}[a-z]?(?:\.\d{1,2})*\.?|[ivx]{1,4}\.|[a-z]\.)\s+)?|[*_:.\s]{1,8}$/g;
const MAX_NAME_LENGTH = 60;

const patterns = new WeakMap<Language, [SectionRole, RegExp][]>();

function patternsOf(language: Language): [SectionRole, RegExp][] {
  const known =
    patterns.get(language) ??
    Object.entries(language.sectionNames).map(([role, names]): [SectionRole, RegExp] => [
      role as SectionRole,
      new RegExp(`^(?:${names.replace(/\n */g, "")})$`),
    ]);
  patterns.set(language, known);
  return known;
}

/** What a section is for, if its heading is one of the conventional ones. */
export function sectionRole(heading: string, language: Language): SectionRole | undefined {
  if (heading.length > MAX_NAME_LENGTH) return undefined;
  const name = heading.normalize().toLowerCase().replace(NUMBERING, "");
  return patternsOf(language).find(([, pattern]) => pattern.test(name))?.[0];
}
