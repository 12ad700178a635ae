export const MAX_NAME_LENGTH = 200;

/** At most `length` units, and never half of a character. */
export function clip(text: string, length = MAX_NAME_LENGTH): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, "")}…`;
}
