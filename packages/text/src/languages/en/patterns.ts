/** Matches whole words, whatever their case. The source may run over several lines. */
export const pattern = (source: string): RegExp =>
  new RegExp(`\\b(?:${source.replace(/\n */g, "")})\\b`, "i");

/** The same, for all matches. */
export const globalPattern = (source: string): RegExp => new RegExp(pattern(source), "gi");
