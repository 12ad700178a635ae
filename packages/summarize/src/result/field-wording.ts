import type { Fields } from "./fields.ts";

const MAX_FIELDS = 4;
const MAX_LABELS = 2;
/** A rarer value, such as a time or an author, does not describe its topic. */
const MIN_LABEL_SHARE = 0.05;
/** A number that names something has no mean worth printing. */
const IDENTIFIER = /(?:^|[\s_-])(?:id|number|no|zip|phone)$/i;

export function percent(part: number, whole: number): string {
  const value = (100 * part) / whole;
  return value < 0.1 ? "<0.1%" : `${value.toFixed(value < 1 ? 1 : 0)}%`;
}

function describeField([name, field]: [string, Fields[string]]): string[] {
  if ("mean" in field)
    return IDENTIFIER.test(name) ? [] : [`mean ${name} ${Number(field.mean.toFixed(1))}`];
  const repeated = field.values
    .filter(
      ({ count }) => (count > 1 && count >= MIN_LABEL_SHARE * field.count) || field.count === 1,
    )
    .slice(0, MAX_LABELS);
  const labels = repeated.map(
    ({ value, count }) => `${value.replace(/\s+/g, " ")} ${percent(count, field.count)}`,
  );
  return labels.length > 0 ? [`${name}: ${labels.join(", ")}`] : [];
}

/** Each topic's fields in words. One that reads the same for every topic tells nothing. */
export function describeFields(topics: readonly { fields: Fields }[]): string[][] {
  const all = topics.map(({ fields }) => Object.entries(fields).flatMap(describeField));
  const constant =
    all.length > 1 ? all[0].filter((text) => all.every((own) => own.includes(text))) : [];
  return all.map((own) => own.filter((text) => !constant.includes(text)).slice(0, MAX_FIELDS));
}
