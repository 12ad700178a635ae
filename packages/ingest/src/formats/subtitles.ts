import { decodeHTMLStrict } from "entities";
import { wholeText, withUnixLineEnds } from "../bytes/decode.ts";
import { type Cue, turnsOfCues } from "../conversation/cues.ts";
import { withTurns } from "../conversation/turns.ts";
import { LIMITS } from "../limits.ts";
import { damaged } from "../problems.ts";
import type { Input, Reading } from "../reading.ts";

const STAMP = "(?:(\\d+):)?(\\d\\d?):(\\d\\d?(?:[.,]\\d+)?)";
/** WebVTT and SRT put an arrow between the times, and YouTube's SBV a comma. */
const TIMING = new RegExp(`^\\s*${STAMP}(?: *--> *|,)${STAMP}`);
const VOICE = /<v(?:\.[^\s<>]*)?\s+([^<>]+)>/;
/** Tags, the times of single words, a pronunciation guide, and SubStation's styles. */
const MARKUP = /<rt>[^<]*|<\/?[a-z\d][^<>]*>|\{\\[^{}]*\}/gi;
const NEW_SPEAKER = /^(?:>>+|-(?=\s|\p{Lu}))\s*/u;
const NAMED = /^(?:\[([^[\]]{1,60})\]:?|([^\s:][^:!?]{0,59}):)\s+(?=\S)/;
const SOUND = /^(?:\[[^[\]]*\]|\([^()]*\)|♪.*)$/;
/** "SPEAKER_01" or "DR. LEE". */
const CAPITALS = /^\p{Lu}[^\p{Ll}]+$/u;
const NAME_LIKE = /^\p{Lu}\S*( [\p{Lu}\d]\S*){0,3}$/u;

const secondsAt = (timing: string[], at: number): number =>
  3600 * Number(timing[at] ?? 0) +
  60 * Number(timing[at + 1]) +
  Number(timing[at + 2].replace(",", "."));

/** The lines of each cue. A name in a `<v>` tag is its speaker. */
function cuesOf(lines: string[]): Cue[][] {
  const cues: Cue[][] = [];
  let timing: { start: number; end: number; speaker?: string } | undefined;
  for (const [i, stored] of lines.entries()) {
    const match = TIMING.exec(stored);
    if (match) {
      timing = { start: secondsAt(match, 1), end: secondsAt(match, 4) };
      cues.push([]);
    } else if (stored === "" && cues.at(-1)?.length) timing = undefined;
    // What stands right above a timing is the number or the name of its cue.
    else if (timing && !(TIMING.test(lines[i + 1] ?? "") && /^\S*\d\S*\s*$/.test(stored))) {
      timing.speaker = VOICE.exec(stored)?.[1].trim() ?? timing.speaker;
      const plain = decodeHTMLStrict(stored.replace(MARKUP, "")).trim();
      const text = plain.replace(NEW_SPEAKER, "");
      const { start, end, speaker } = timing;
      if (text !== "")
        cues
          .at(-1)
          ?.push({ text, line: i + 1, start, end, speaker, changesSpeaker: text !== plain });
    }
  }
  return cues;
}

/**
 * Takes speakers from labels such as "Ann: ". Meeting software labels nearly every cue, so one
 * without is nobody's. Elsewhere a label holds until the next, and must look like a name.
 */
function readLabels(cues: Cue[][]): void {
  const labelOf = ({ text, speaker }: Cue): string[] | null => (speaker ? null : NAMED.exec(text));
  const counts = new Map<string, number>();
  for (const [cue] of cues) {
    const label = cue && labelOf(cue);
    if (label) counts.set(label[0], (counts.get(label[0]) ?? 0) + 1);
  }
  const isMeeting = 2 * [...counts.values()].reduce((sum, count) => sum + count, 0) > cues.length;
  let speaker: string | undefined;
  for (const lines of cues) {
    for (const [i, cue] of lines.entries()) {
      const [label = "", bracketed, name = bracketed] = labelOf(cue) ?? [];
      const isName =
        name !== undefined &&
        ((isMeeting && i === 0) ||
          (!bracketed && CAPITALS.test(name)) ||
          (!bracketed &&
            NAME_LIKE.test(name) &&
            (cue.changesSpeaker || (counts.get(label) ?? 0) > 1)));
      if (isName) [speaker, cue.text] = [name.trim(), cue.text.slice(label.length)];
      else if (cue.changesSpeaker || (isMeeting && i === 0)) speaker = undefined;
      cue.speaker ??= speaker;
    }
  }
}

/** Rolling captions show each line again above the next. */
function isRepeat(cue: Cue, previous: Cue | undefined): boolean {
  return cue.text === previous?.text && cue.speaker === previous.speaker;
}

export async function* read(input: Input): AsyncIterable<Reading[]> {
  const { path, format } = input;
  const stored = withUnixLineEnds(await wholeText(input, LIMITS.markupSize));
  const cues = cuesOf(stored.split("\n"));
  if (cues.length === 0 && !/^\s*(WEBVTT.*)?\s*$/.test(stored))
    throw damaged("it has no timed cues");
  readLabels(cues);
  const spoken = cues
    .flat()
    .filter((cue, i, all) => !SOUND.test(cue.text) && !isRepeat(cue, all[i - 1]));
  yield [withTurns({ id: path, text: "", source: { path, format } }, turnsOfCues(spoken))];
}
