import { cannotRead, decode, openBytes, wholeBytes } from "@crestline/ingest/internal";

/** What `parse` makes of a file's bytes, gzip undone. Any failure names the file. */
export async function parseFile<Content>(
  path: string,
  parse: (bytes: Buffer) => Content | Promise<Content>,
): Promise<Content> {
  try {
    return await parse(await wholeBytes(await openBytes(path)));
  } catch (thrown) {
    throw cannotRead(path, thrown);
  }
}

export const textOfFile = (path: string): Promise<string> => parseFile(path, decode);
