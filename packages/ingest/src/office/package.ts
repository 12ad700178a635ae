import { posix } from "node:path";
import type { Document, Element } from "domhandler";
import { checkedParts } from "../bytes/office-zip.ts";
import { wholeBytes } from "../bytes/open.ts";
import { LIMITS } from "../limits.ts";
import { childrenOf, descendantsOf, plainTextOf } from "../markup/elements.ts";
import { parseXml } from "../markup/parse.ts";
import { damaged } from "../problems.ts";
import type { Input } from "../reading.ts";

export interface Relationship {
  /** The last word of its type, such as `slide`. */
  type: string;
  part: string;
}

/** The name of the part that a link inside the part `from` leads to. */
export function resolvePart(from: string, link = ""): string {
  const path = link.replace(/#.*/s, "").replace(/(%[\da-f]{2})+/gi, (codes) => {
    return Buffer.from(codes.replaceAll("%", ""), "hex").toString();
  });
  return posix.resolve("/", posix.dirname(from), path).slice(1);
}

/**
 * The ZIP archive of an Office, OpenDocument or EPUB file. It gives each part once, so a file cannot
 * multiply its size by naming a part again and again.
 */
export class Package {
  private readonly parts = new Map<string, Buffer>();

  private constructor(readonly input: Input) {}

  static async open(input: Input): Promise<Package> {
    return Package.of(await wholeBytes(input.chunks), input);
  }

  static async of(bytes: Buffer, input: Input): Promise<Package> {
    const opened = new Package(input);
    for await (const [name, part] of checkedParts(bytes, LIMITS.markupSize, input.allowance)) {
      opened.parts.set(name.toLowerCase(), part);
    }
    return opened;
  }

  take(name = ""): Buffer | undefined {
    const part = this.parts.get(name.toLowerCase());
    this.parts.delete(name.toLowerCase());
    return part;
  }

  /** The root element of an XML part, if there is such a part. */
  xml(name?: string): Element | undefined {
    const part = this.take(name);
    return part && childrenOf(parseXml(part.toString(), this.input.allowance))[0];
  }

  /** The same for a part that the file cannot do without. */
  required(name: string, root: string): Element {
    const element = this.xml(name);
    if (element?.name !== root) throw damaged(`it lacks the part ${name}`);
    return element;
  }

  /** What an Office part, or with "" the whole file, links to, by the ids of the links. */
  relationships(from: string): Map<string, Relationship> {
    const list = this.xml(posix.join(posix.dirname(from), "_rels", `${posix.basename(from)}.rels`));
    return new Map(
      childrenOf(list).map(({ attribs: { Id, Type = "", Target } }) => [
        Id,
        { type: posix.basename(Type), part: resolvePart(from, Target) },
      ]),
    );
  }
}

export function partOfType(links: Map<string, Relationship>, type: string): string | undefined {
  return [...links.values()].find((link) => link.type === type)?.part;
}

/** The title in a part of Dublin Core metadata, unless it is a program's default. */
export function titleIn(metadata?: Element | Document): string | undefined {
  const title = plainTextOf(descendantsOf(metadata, "title")[0]);
  return /^(|(PowerPoint )?Presentation|Word Document|Slide 1|Untitled)$/i.test(title)
    ? undefined
    : title;
}
