import { type AnyNode, type Element, hasChildren, isTag } from "domhandler";
import { DomUtils } from "htmlparser2";

/** The child elements of a node, or those of them with one of the given names. */
export function childrenOf(node: AnyNode | undefined, ...names: string[]): Element[] {
  if (!node || !hasChildren(node)) return [];
  return node.children.filter(
    (child): child is Element => isTag(child) && (names.length === 0 || names.includes(child.name)),
  );
}

/** The element that a path of child names leads to. */
export function elementAt(node: AnyNode | undefined, ...path: string[]): Element | undefined {
  let found = node;
  for (const name of path) {
    if (!found || !hasChildren(found)) return undefined;
    let child: AnyNode | null = found.firstChild;
    while (child && (child as Element).name !== name) child = child.next;
    found = child ?? undefined;
  }
  return found as Element | undefined;
}

/** The elements of a name at any depth, but not those inside one another. */
export function descendantsOf(
  node: AnyNode | undefined,
  name: string,
  found: Element[] = [],
): Element[] {
  for (const child of node && hasChildren(node) ? node.children : []) {
    if (!isTag(child)) continue;
    if (child.name === name) found.push(child);
    else descendantsOf(child, name, found);
  }
  return found;
}

/** The nearest element around a node that has one of the given names. */
export function ancestorOf(node: AnyNode, ...names: string[]): Element | undefined {
  for (let { parent } = node; parent; parent = parent.parent) {
    if (isTag(parent) && names.includes(parent.name)) return parent;
  }
  return undefined;
}

export function plainTextOf(node: AnyNode | undefined): string {
  return node ? DomUtils.textContent(node).replace(/\s+/g, " ").trim() : "";
}
