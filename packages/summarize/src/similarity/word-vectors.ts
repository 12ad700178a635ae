import { readModelFolder } from "@crestline/neural/model-folder";
import { builtInVectors, parseTable, TABLE_FILE, WordVectors } from "@crestline/vectors";

async function read(path: string): Promise<WordVectors> {
  const folder = await readModelFolder(path, "vectors");
  return WordVectors.of(parseTable(await folder.read(TABLE_FILE)));
}

const loaded = new Map<string, WordVectors>();

/** The table in a folder, read once, or else the one that is built in. */
export async function loadVectors(path: string | undefined): Promise<WordVectors> {
  if (path === undefined) return builtInVectors();
  const vectors = loaded.get(path) ?? (await read(path));
  loaded.set(path, vectors);
  return vectors;
}
