/** Text that is drawn in one go, in points along and across its own direction of writing. */
export interface Run {
  text: string;
  left: number;
  right: number;
  /** The baseline. It grows upward. */
  y: number;
  size: number;
  font: string;
  /** In sixteenths of a turn. */
  direction: number;
  /** A space was drawn before it, however narrow. */
  followsSpace?: boolean;
}

/** A run as PDF.js reports it. `transform` ends in its x and y. */
export interface TextItem {
  str: string;
  transform: number[];
  width: number;
  height: number;
  fontName: string;
  dir?: string;
}

/** In characters. More is a passage or a table that was turned to fit. */
const MAX_STAMP_LENGTH = 150;

/** Measures along and across the direction of writing, so that rotated pages read alike. */
export function runOf({ str: text, transform, width, height, fontName: font, dir }: TextItem): Run {
  const [x, y] = transform.slice(4);
  const isVertical = dir === "ttb";
  const [a, b] = isVertical ? [-transform[2], -transform[3]] : transform;
  const [length, size] = isVertical ? [height, width] : [width, height];
  const scale = Math.hypot(a, b) || 1;
  const left = (x * a + y * b) / scale;
  const direction = Math.round((8 * Math.atan2(b, a)) / Math.PI) & 15;
  return { text, left, right: left + length, y: (y * a - x * b) / scale, size, font, direction };
}

/** How many characters each value of `key` has. */
function tally<Item extends { text: string }, Key>(items: Item[], key: (item: Item) => Key) {
  const counts = new Map<Key, number>();
  for (const item of items) counts.set(key(item), (counts.get(key(item)) ?? 0) + item.text.length);
  return counts;
}

/** The value of `key` that most characters have. `items` is not empty. */
export function commonest<Item extends { text: string }, Key>(
  items: Item[],
  key: (item: Item) => Key,
): Key {
  if (items.length === 1) return key(items[0]);
  return [...tally(items, key)].reduce((most, next) => (next[1] > most[1] ? next : most))[0];
}

/** Without what is set at an angle to the rest of the page, such as a watermark or a margin stamp. */
export function withoutStamps(runs: Run[]): Run[] {
  const letters = tally(runs, ({ direction }) => direction);
  const minLength = Math.min(Math.max(...letters.values()) / 2, MAX_STAMP_LENGTH);
  return runs.filter(({ direction }) => (letters.get(direction) ?? 0) >= minLength);
}
