import { type Document, DomHandler } from "domhandler";
import { Parser, type ParserOptions } from "htmlparser2";
import type { Allowance } from "../allowance.ts";
import { LIMITS, tooDeep, tooManyElements } from "../limits.ts";

class BoundedHandler extends DomHandler {
  private elements = 0;

  /** `allowance` bounds the elements of a file that has several parts. */
  constructor(private readonly allowance?: Allowance) {
    super(undefined, { withStartIndices: true });
  }

  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > LIMITS.nesting) throw tooDeep();
    if (++this.elements > LIMITS.elements) throw tooManyElements();
    this.allowance?.spend("elements", 1);
    super.onopentag(name, attributes);
  }
}

class LocalNameHandler extends BoundedHandler {
  /** Comparing names is quicker when each is one string, however often it occurs. */
  private readonly localNames = new Map<string, string>();

  private localName(name: string): string {
    let local = this.localNames.get(name);
    if (local === undefined) {
      local = name.slice(name.indexOf(":") + 1);
      this.localNames.set(name, local);
    }
    return local;
  }

  override onopentag(name: string, attributes: Record<string, string>): void {
    // Of `id` and `r:id`, the second is the link.
    for (const key in attributes) attributes[this.localName(key)] = attributes[key];
    super.onopentag(this.localName(name), attributes);
  }
}

/** A tree of HTML or XML whose nodes know their offsets, and that is safe to walk by recursion. */
export function parseMarkup(
  source: string,
  options?: ParserOptions,
  allowance?: Allowance,
): Document {
  const handler = new BoundedHandler(allowance);
  new Parser(handler, { recognizeSelfClosing: true, ...options }).end(source);
  return handler.root;
}

/** The same for XML, with the prefixes of namespaces taken off all names. */
export function parseXml(source: string, allowance: Allowance): Document {
  const handler = new LocalNameHandler(allowance);
  new Parser(handler, { xmlMode: true }).end(source);
  return handler.root;
}
