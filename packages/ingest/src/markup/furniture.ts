import { type AnyNode, type Document, type Element, isTag, isText } from "domhandler";
import { DomUtils } from "htmlparser2";
import { isNamedBy } from "./style-sheets.ts";
import { isFolded } from "./write-html.ts";

/** In a class or an id. "Cookie" alone may be a recipe. */
const FURNITURE_NAME =
  /cookie.?(banner|bar|box|consent|dialog|law|modal|notice|popup)|consent.?(banner|manager|modal)|cookiebot|onetrust|didomi|usercentrics|qc-cmp|newsletter.?(signup|form|box)|related.?(posts|articles|stories)|sharedaddy|share.?(bar|buttons)|\bad-(slot|container|wrapper)|\b(sr-only|visually-?hidden|screen-reader-text|mw-editsection|headerlink|pg-boilerplate)/i;
const DIALOG_ROLE = /^(alert)?dialog$/;
const TEASER_LABEL =
  /^((also )?(read|see|watch)( (more|also|next))?|related( \w+)?|more|also|next|previous|recommended|(à )?(lire|voir) aussi|(lesen sie|siehe) auch|mehr zum thema|(lee|ver) (también|más)|leggi anche|lees ook) ?:$/i;

/** The elements that the article is sure to be in. Their classes may tell of a banner's state. */
function spineOf(tree: Document): Set<AnyNode> {
  const spine = new Set<AnyNode>();
  for (const tag of ["body", "main", "article", "h1"]) {
    let node: AnyNode | null = DomUtils.findOne(({ name }) => name === tag, tree);
    for (; node; node = node.parent) spine.add(node);
  }
  return spine;
}

/** Another page's headline, alone or after a label such as "Read more:". A linked sentence stays. */
function isTeaser(element: Element): boolean {
  if (element.name !== "p" && element.name !== "li") return false;
  const link = element.children.findLast((node) => !isText(node) || node.data.trim() !== "");
  if (!link || !isTag(link) || link.name !== "a") return false;
  if (!link.attribs.href || /^(mailto|tel):/.test(link.attribs.href)) return false;
  const label = DomUtils.textContent(element.children.slice(0, element.children.indexOf(link)));
  if (DomUtils.textContent(link).trimEnd().endsWith(".")) return false;
  if (label.trim() !== "") return TEASER_LABEL.test(label.trim());
  // Links that complete a sentence, as in "These models are recalled:", are its content.
  const before = DomUtils.prevElementSibling(
    element.name === "li" ? (element.parent as Element) : element,
  );
  const lead = before?.name === "p" ? DomUtils.textContent(before.children.slice(-1)).trim() : "";
  return !lead.endsWith(":") || TEASER_LABEL.test(lead);
}

/** Tells what surrounds a page's article, or is hidden in it, and still reads like prose. */
export function furnitureOf(tree: Document, hidden: Set<string>): (element: Element) => boolean {
  let spine: Set<AnyNode> | undefined;
  return (element) => {
    const { class: classes, id, role, "aria-hidden": isMuted } = element.attribs;
    const looksSo =
      element.name === "dialog" ||
      isMuted === "true" ||
      id === "comments" ||
      (role && DIALOG_ROLE.test(role)) ||
      (classes && FURNITURE_NAME.test(classes)) ||
      (id && FURNITURE_NAME.test(id)) ||
      (isNamedBy(hidden, element) && !isFolded(element)) ||
      isTeaser(element);
    if (!looksSo) return false;
    // A page that was saved with a dialog open marks all that is behind it as hidden.
    spine ??= spineOf(tree);
    return !spine.has(element);
  };
}
