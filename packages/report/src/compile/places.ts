import { sep } from "node:path";
import { formatLocation, locate, type SourceDocument } from "@crestline/ingest";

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

  constructor(private readonly documents: readonly SourceDocument[]) {
    const paths = documents.map(({ source }) => source.path).filter((path) => path !== "-");
    this.folder = commonFolder(new Set(paths));
  }

  nameOf(document: number): string {
    const { title, id } = this.documents[document];
    return title?.trim() || this.shorten(id);
  }

  placeOf(document: number, offset: number): string {
    const location = locate(this.documents[document], offset);
    return formatLocation({ ...location, path: this.shorten(location.path) });
  }

  /** The documents with short ids, so that a warning that names a document names no folder. */
  withShortIds(): SourceDocument[] {
    return this.documents.map((own) => ({ ...own, id: this.shorten(own.id) }));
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
