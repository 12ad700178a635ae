/** How much may be started and not yet consumed. One item is let in whatever its size. */
export interface Window {
  items: number;
  /** Of the items that have a `characters` field. Default: any number. */
  characters?: number;
}

/**
 * Works on several items at once, and yields the results in the items' order. A result does not
 * wait for later items to arrive, and a failure of the source comes after the results before it.
 */
export async function* inOrder<Item extends object, Result>(
  items: AsyncIterable<Item> | Iterable<Item>,
  work: (item: Item) => Promise<Result>,
  { items: maxItems, characters: maxCharacters = Infinity }: Window,
): AsyncIterable<Result> {
  const started: { size: number; result: Promise<Result> }[] = [];
  let characters = 0;
  let isFeeding = true;
  let isWanted = true;
  let onStart: (() => void) | undefined;
  let onRoom: (() => void) | undefined;

  async function feed(): Promise<void> {
    for await (const item of items) {
      if (!isWanted) return;
      const result = work(item);
      // A failure surfaces in its turn.
      result.catch(() => undefined);
      const size = (item as { characters?: number }).characters ?? 0;
      started.push({ size, result });
      characters += size;
      onStart?.();
      while (isWanted && (started.length >= maxItems || characters >= maxCharacters))
        await new Promise<void>((resolve) => (onRoom = resolve));
    }
  }

  const feeding = feed().finally(() => {
    isFeeding = false;
    onStart?.();
  });
  feeding.catch(() => undefined);
  try {
    while (isFeeding || started.length > 0) {
      if (started.length === 0) {
        await new Promise<void>((resolve) => (onStart = resolve));
        continue;
      }
      yield await started[0].result;
      characters -= started.shift()?.size ?? 0;
      onRoom?.();
    }
    await feeding;
  } finally {
    isWanted = false;
    onRoom?.();
  }
}
