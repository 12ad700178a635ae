import type { Block } from "@crestline/foundation";
import type { Landmarks, SourceDocument } from "../source.ts";

/** What one person says without a break. */
export interface Turn {
  speaker?: string;
  time?: string;
  /** Its text in pieces, each with the line of the file that it stands on. */
  pieces: { text: string; line?: number }[];
}

/** A fenced listing, or a quotation of an earlier message. */
const NOT_SAID = /(^ *```.*\n[\s\S]*?(?:^ *``` *$|$(?![\s\S]))|^>.*(?:\n>.*)*)/m;

/** The blocks of a turn whose `text` starts at `offset`. */
function blocksOf({ speaker, time }: Turn, text: string, offset: number): Block[] {
  const blocks: Block[] = [];
  const parts = text.includes(">") || text.includes("```") ? text.split(NOT_SAID) : [text];
  for (const [i, part] of parts.entries()) {
    const { length } = part.trim();
    const place = { offset: offset + part.length - part.trimStart().length, length };
    offset += part.length;
    if (length === 0) continue;
    if (i % 2 === 1) blocks.push({ kind: part[0] === ">" ? "label" : "code", ...place });
    else
      blocks.push({ kind: "turn", ...place, ...(speaker && { speaker }), ...(time && { time }) });
  }
  return blocks;
}

/** Adds `turns` to a document, each as a paragraph "Speaker: text". */
export function withTurns(document: SourceDocument, turns: Iterable<Turn>): SourceDocument {
  const structure = [...(document.structure ?? [])];
  const landmarks: Landmarks = { unit: "line", offsets: [], numbers: [] };
  let { text } = document;
  for (const turn of turns) {
    const said = turn.pieces.map((piece) => piece.text).join("");
    if (said.trim() === "") continue;
    if (text !== "") text += "\n\n";
    if (turn.speaker) {
      structure.push({ kind: "label", offset: text.length, length: turn.speaker.length + 1 });
      text += `${turn.speaker}: `;
    }
    for (const block of blocksOf(turn, said, text.length)) structure.push(block);
    let offset = text.length;
    for (const piece of turn.pieces) {
      if (piece.line) {
        landmarks.offsets.push(offset);
        landmarks.numbers.push(piece.line);
      }
      offset += piece.text.length;
    }
    text += said;
  }
  if (structure.length === 0) return document;
  const source = landmarks.offsets.length > 0 ? { ...document.source, landmarks } : document.source;
  return { ...document, text, structure, source };
}
