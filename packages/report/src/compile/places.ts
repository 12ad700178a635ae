import { sep } from "node:path";
import { dayOf } from "@crestline/foundation";
import { formatLocation, locate, type SourceDocument } from "@crestline/ingest";
import { withCitableStructure } from "@crestline/text";
import type { Citation } from "../report.ts";
import { clip, MAX_NAME_LENGTH } from "./clip.ts";

/** The folder that holds all the paths, with its closing separator. */
function commonFolder(paths: Iterable<string>): string {
  let folder: string | undefined;
  for (const path of paths) {
    folder ??= path;
    while (folder !== "" && !(folder.endsWith(sep) && path.startsWith(folder)))
      folder = folder.slice(0, -1);
  }
  return folder ?? "";
}

/** Names documents and places for a reader elsewhere, who has no need of the folders above them. */
export class Places {
  private readonly folder: string;

  constructor(documents: readonly SourceDocument[]) {
    const paths = documents.map(({ source }) => source.path).filter((path) => path !== "-");
    this.folder = commonFolder(new Set(paths));
  }

  /** Cites a whole document, or the passage at `offset`. */
  cite(document: SourceDocument, offset?: number): Citation {
    const { id, title, source } = document;
    const location = offset === undefined ? source : locate(withCitableStructure(document), offset);
    const place = formatLocation({ ...location, path: this.shorten(source.path) });
    const name = title?.trim() || (id.startsWith(source.path) ? undefined : this.shorten(id));
    return {
      place: clip(place, 2 * MAX_NAME_LENGTH),
      name: name === undefined || name === source.title ? undefined : clip(name),
      date: dayOf(document),
    };
  }

  /** The documents with short ids, so that a warning that names a document names no folder. */
  withShortIds(documents: readonly SourceDocument[]): SourceDocument[] {
    return documents.map((own) => ({ ...own, id: this.shorten(own.id) }));
  }

  /** A title that may hold a path, without the folder. */
  shortenIn(title: string): string {
    return this.folder.length > sep.length ? title.replace(this.folder, "") : title;
  }

  private shorten(path: string): string {
    if (path.startsWith(this.folder) && this.folder !== "") return path.slice(this.folder.length);
    return path.replace(/^-(?=$|:)/, "standard input");
  }
}
