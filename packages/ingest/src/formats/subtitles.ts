import { decodeHTMLStrict } from "entities";
import { wholeText, withUnixLineEnds } from "../bytes/decode.ts";
import { type Cue, turnsOfCues } from "../conversation/cues.ts";
import { withTurns } from "../conversation/turns.ts";
import { LIMITS } from "../limits.ts";
import { damaged } from "../problems.ts";
import type { Input, Reading } from "../reading.ts";

const STAMP = "(?:(\\d+):)?(\\d\\d?):(\\d\\d?)(?:[.,]\\d+)?";
/** WebVTT and SRT put an arrow between the times, and YouTube's SBV a comma. */
const TIMING = new RegExp(`^\\s*${STAMP}(?: *--> *|,)${STAMP}`);
const VOICE = /<v(?:\.[^\s<>]*)?\s([^<>]+)>/;
/** Tags, the times of single words, a pronunciation guide, and SubStation's styles. */
const MARKUP = /<rt>[^<]*|<\/?[a-z\d][^<>]*>|\{\\[^{}]*\}/gi;
const NEW_SPEAKER = /^(?:>>+|-(?=\s|\p{Lu}))\s*/u;
const LABEL = /^(?:\[[^[\]]{1,60}\]:?|[^\s:][^:!?]{0,59}:)\s+(?=\S)/;
/** The number or name of a cue, right above its timing. */
const CUE_NAME = /^[^\s\d]*\d\S*\s*$/;
const SOUND = /^(?:\[[^[\]]*\]|\([^()]*\)|♪.*)$/;
/** "SPEAKER_01" or "DR. LEE". */
const CAPITALS = /^\p{Lu}[^\p{Ll}]+$/u;
const NAME_LIKE = /^\p{Lu}\S*( [\p{Lu}\d]\S*){0,3}$/u;

/** A line of a cue, before its speaker is settled. */
interface CueLine extends Cue {
  isFirst: boolean;
  /** What may be a name before its text, with the colon or brackets. */
  label?: string;
}

const secondsAt = (timing: string[], at: number): number =>
  3600 * Number(timing[at] ?? 0) + 60 * Number(timing[at + 1]) + Number(timing[at + 2]);

/** Every line of text in the cues, and how many cues there are. A `<v>` tag names its speaker. */
function linesOfCues(lines: string[]): [lines: CueLine[], cues: number] {
  const found: CueLine[] = [];
  let [cues, start, end, isInCue, isFirst] = [0, 0, 0, false, true];
  let speaker: string | undefined;
  for (let i = 0; i < lines.length; i++) {
    let shown = lines[i];
    const timing = TIMING.exec(shown);
    if (timing) {
      cues++;
      start = secondsAt(timing, 1);
      end = secondsAt(timing, 4);
      isInCue = isFirst = true;
      speaker = undefined;
    } else if (shown === "") isInCue &&= isFirst;
    else if (isInCue && !(CUE_NAME.test(shown) && TIMING.test(lines[i + 1] ?? ""))) {
      if (/[<{&]/.test(shown)) {
        speaker = VOICE.exec(shown)?.[1].trim() ?? speaker;
        shown = decodeHTMLStrict(shown.replace(MARKUP, ""));
      }
      shown = shown.trim();
      const changesSpeaker = NEW_SPEAKER.test(shown);
      const text = changesSpeaker ? shown.replace(NEW_SPEAKER, "") : shown;
      if (text === "") continue;
      const label = speaker ? undefined : LABEL.exec(text)?.[0];
      found.push({ text, line: i + 1, start, end, speaker, changesSpeaker, isFirst, label });
      isFirst = false;
    }
  }
  return [found, cues];
}

/**
 * Takes speakers from labels such as "Ann: ". Meeting software labels nearly every cue, so one
 * without is nobody's. Elsewhere a label holds until the next, and must look like a name.
 */
function readLabels(lines: CueLine[], cues: number): void {
  const labels = new Map<string, { name: string; count: number }>();
  let labelled = 0;
  for (const { label, isFirst } of lines) {
    if (!label) continue;
    const known = labels.get(label) ?? {
      name: label.replace(/^\[|\]?:?\s+$/g, "").trim(),
      count: 0,
    };
    if (known.count++ === 0) labels.set(label, known);
    if (isFirst) labelled++;
  }
  const isMeeting = 2 * labelled > cues;
  let speaker: string | undefined;
  for (const line of lines) {
    const { label = "", changesSpeaker } = line;
    const opensTurn = isMeeting && line.isFirst;
    const { name, count = 0 } = labels.get(label) ?? {};
    const isName = (name: string): boolean =>
      label[0] !== "[" &&
      (CAPITALS.test(name) || (NAME_LIKE.test(name) && (changesSpeaker || count > 1)));
    if (name && (opensTurn || isName(name))) {
      speaker = name;
      line.text = line.text.slice(label.length);
    } else if (opensTurn || changesSpeaker) speaker = undefined;
    line.speaker ??= speaker;
  }
}

/** Rolling captions show each line again above the next. */
function isRepeat(cue: Cue, previous: Cue | undefined): boolean {
  return cue.text === previous?.text && cue.speaker === previous.speaker;
}

export async function* read(input: Input): AsyncIterable<Reading[]> {
  const { path, format } = input;
  const stored = withUnixLineEnds(await wholeText(input, LIMITS.markupSize));
  const [lines, cues] = linesOfCues(stored.split("\n"));
  if (cues === 0 && !/^(WEBVTT.*)?$/.test(stored.trim())) throw damaged("it has no timed cues");
  readLabels(lines, cues);
  const spoken = lines.filter((line, i) => !SOUND.test(line.text) && !isRepeat(line, lines[i - 1]));
  yield [withTurns({ id: path, text: "", source: { path, format } }, turnsOfCues(spoken))];
}
