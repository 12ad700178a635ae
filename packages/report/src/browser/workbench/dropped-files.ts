import { PASSED_OVER, reasonToSkip } from "@crestline/ingest/passed-over";

export interface NamedFile {
  /** Its path within whatever was dropped. */
  readonly name: string;
  readonly file: File;
  readonly inFolder?: boolean;
}

const MEDIA: Record<string, string> = { image: "pictures", audio: "recordings", video: "videos" };

/** What such files are called, if it is of a kind that is not read. These can be huge, so none is sent. */
export const mediaKindOf = ({ type }: File): string | undefined => MEDIA[type.split("/")[0]];

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (some.length === 0) return entries;
    entries.push(...some);
  }
}

async function* filesUnder(entry: FileSystemEntry): AsyncIterable<NamedFile> {
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) =>
      (entry as FileSystemFileEntry).file(...settle),
    );
    if (!mediaKindOf(file)) yield { name: entry.fullPath.slice(1), file, inFolder: true };
    return;
  }
  const children = await entriesOf(entry as FileSystemDirectoryEntry);
  const names = new Set(children.map(({ name }) => name));
  for (const child of children) {
    if (!PASSED_OVER.test(child.name) && !reasonToSkip(child.name, names)) yield* filesUnder(child);
  }
}

/** The files of a drop, and those inside its folders. */
export async function droppedFiles({ items }: DataTransfer): Promise<NamedFile[]> {
  // A drop can be read only until its handler first waits.
  const dropped = Array.from(items, (item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
  const files: NamedFile[] = [];
  for (const [entry, file] of dropped) {
    if (entry?.isDirectory) for await (const found of filesUnder(entry)) files.push(found);
    else if (file) files.push({ name: file.name, file });
  }
  return files;
}
