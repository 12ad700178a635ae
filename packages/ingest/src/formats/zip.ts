import { wholeBytes } from "../bytes/open.ts";
import { zipEntries } from "../bytes/zip.ts";
import { userNamesIn } from "../conversation/slack.ts";
import { isTooLarge, LIMITS, tooLarge } from "../limits.ts";
import { listsUsers, PASSED_OVER, reasonToSkip } from "../passed-over.ts";
import type { Input, Reading } from "../reading.ts";
import { inNaturalOrder } from "../walk.ts";

/** The names in each folder of an archive, by the folder's path. */
function foldersOf(paths: string[]): Map<string, Set<string>> {
  const folders = new Map<string, Set<string>>();
  for (const path of paths) {
    const end = path.lastIndexOf("/") + 1;
    const folder = path.slice(0, end);
    folders.set(folder, (folders.get(folder) ?? new Set<string>()).add(path.slice(end)));
  }
  return folders;
}

/** Why a folder that was walked would have skipped `path`, or one of the folders around it. */
function reasonToSkipPath(path: string, folders: Map<string, Set<string>>): string | undefined {
  let folder = "";
  for (const name of path.split("/")) {
    const reason = reasonToSkip(name, folders.get(folder) ?? new Set());
    if (reason) return reason;
    folder += `${name}/`;
  }
  return undefined;
}

/** An archive is read as the folder that it unpacks to. */
export async function* read({
  path,
  chunks,
  allowance,
  readMember,
}: Input): AsyncIterable<Reading[]> {
  const entries = await zipEntries(await wholeBytes(chunks), allowance);
  const byName = new Map(entries.map((entry) => [entry.name.replace(/^\.\//, ""), entry]));
  const names = [...byName.keys()].filter(
    (name) => !name.split("/").some((part) => PASSED_OVER.test(part)),
  );
  const folders = foldersOf(names);
  const unpacked = (name: string): Promise<Buffer> => {
    const { size, unpack } = byName.get(name) as (typeof entries)[number];
    allowance.spend("bytes", size);
    if (isTooLarge(size, LIMITS.fileSize)) throw tooLarge("Its content", LIMITS.fileSize);
    return unpack();
  };
  const users = names.find((name) => listsUsers(name, reasonToSkipPath(name, folders)));
  const more = users ? { userNames: new Map(userNamesIn(await unpacked(users), allowance)) } : {};
  for (const name of inNaturalOrder(names)) {
    const skipped = reasonToSkipPath(name, folders);
    if (skipped) yield [{ skipped, path: `${path}/${name}` }];
    else yield* readMember(`${path}/${name}`, () => unpacked(name), more);
  }
}
