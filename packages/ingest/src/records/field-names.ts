const list = (names: string): string[] => names.split(/\s+/);

/** What fields are usually called, in order of preference and as `plainName` spells them. */
export const USUAL_NAMES = {
  /** Names that settle which field holds the text. */
  text: list("text sentences fulltext body content pagecontent reviewtext reviewbody articlebody"),
  /** Names that hint at it. */
  prose: list(`article review comment comments message feedback description abstract summary
    response answer notes post tweet transcript document selftext question kommentar commentaire comentario`),
  id: list("id"),
  title: list("title headline subject reviewtitle heading titel titre título"),
  date: list(`date published publishedat publishdate publisheddate publicationdate pubdate
    datepublished reviewdate created createdat createdutc creationdate datetime timestamp datum fecha`),
};

export const LINK_NAMES = list("htmlurl weburl permalink url link reviewurl articleurl sourceurl");

const ALL_NAMES = new Set(Object.values(USUAL_NAMES).flat());

/** A name without case, spaces or punctuation: "Review Text" and `review_text` are the same. */
export function plainName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "");
}

export function isUsualName(name: string): boolean {
  return name.length < 40 && ALL_NAMES.has(plainName(name));
}

/** Whether a field's name, or the end of its path, is one that prose usually has. */
export function isProseName(name: string): boolean {
  const plain = plainName(name.slice(name.lastIndexOf(".") + 1));
  return USUAL_NAMES.text.includes(plain) || USUAL_NAMES.prose.includes(plain);
}
