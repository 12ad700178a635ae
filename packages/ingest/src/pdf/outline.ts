import type { OutlineEntry } from "./headings.ts";
import type { Pdf } from "./page.ts";

type Bookmark = Awaited<ReturnType<Pdf["getOutline"]>>[number];

const MAX_ENTRIES = 5000;
const MAX_DEPTH = 9;

async function pageOf(pdf: Pdf, { dest }: Bookmark): Promise<number> {
  const [target] = (typeof dest === "string" ? await pdf.getDestination(dest) : dest) ?? [];
  return 1 + (typeof target === "number" ? target : await pdf.getPageIndex(target));
}

/** A PDF's bookmarks, in order. One that leads nowhere is no reason to refuse the file. */
export async function outlineOf(pdf: Pdf): Promise<OutlineEntry[]> {
  const entries: OutlineEntry[] = [];
  const add = async (bookmarks: Bookmark[], level: number): Promise<void> => {
    for (const bookmark of bookmarks) {
      if (entries.length >= MAX_ENTRIES || level > MAX_DEPTH) return;
      entries.push({
        title: bookmark.title,
        level,
        page: await pageOf(pdf, bookmark).catch(() => 0),
      });
      await add(bookmark.items, level + 1);
    }
  };
  await add((await pdf.getOutline().catch(() => null)) ?? [], 1);
  return entries;
}
