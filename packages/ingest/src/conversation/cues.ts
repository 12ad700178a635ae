import type { Turn } from "./turns.ts";

/** One line of a subtitle or caption. */
export interface Cue {
  text: string;
  line: number;
  /** Whole seconds into the recording. */
  start: number;
  end: number;
  speaker?: string;
  /** It is marked as another speaker's, even if it names none. */
  changesSpeaker?: boolean;
}

/** Past this, a turn is cut where a sentence ends, so that its time stays near what is cited. */
const MAX_TURN_SECONDS = 30;
/** Automatic captions have no stops, so a pause or their length must end a turn. */
const PAUSE_SECONDS = 2;
const MAX_UNSTOPPED_LENGTH = 300;
/** A listener's "Yeah." does not end the sentence that it falls into. */
const MAX_INTERJECTION_WORDS = 3;
const SAMPLE_SIZE = 1000;
const STOP = /[.!?。！？؟।]/;
const ENDS_SENTENCE = /(?<!\.\.)[.!?。！？؟।]["'”’)\]]*$/;
/** Chinese and Japanese run on without a space. */
const UNSPACED = /[\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]/;

interface OpenTurn extends Turn {
  start: number;
  last: Cue;
  /** The characters since its last stop. */
  unstopped: number;
}

function clock(seconds: number): string {
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");
}

function continues(turn: OpenTurn | undefined, cue: Cue, hasStops: boolean): turn is OpenTurn {
  if (!turn || turn.speaker !== cue.speaker || cue.changesSpeaker) return false;
  if (turn.unstopped === 0) return cue.start - turn.start < MAX_TURN_SECONDS;
  if (hasStops) return turn.unstopped < 4 * MAX_UNSTOPPED_LENGTH;
  return cue.start - turn.last.end < PAUSE_SECONDS && turn.unstopped < MAX_UNSTOPPED_LENGTH;
}

/** Whether `cue` goes on with the sentence of `turn`, which `interruption` broke into. */
function resumes(turn: OpenTurn | undefined, interruption: OpenTurn, cue: Cue): boolean {
  if (!turn?.unstopped || !cue.speaker || cue.speaker !== turn.speaker) return false;
  const isBrief = interruption.last.text.split(" ").length <= MAX_INTERJECTION_WORDS;
  return (
    interruption.pieces.length === 1 &&
    (isBrief || (interruption.start <= turn.last.end && /^\p{Ll}/u.test(cue.text)))
  );
}

/** Joins cues, which are cut to fit a screen, into turns of whole sentences. */
export function turnsOfCues(cues: readonly Cue[]): Turn[] {
  const sample = cues.slice(0, SAMPLE_SIZE);
  const hasStops = 20 * sample.filter(({ text }) => STOP.test(text)).length > sample.length;
  const turns: OpenTurn[] = [];
  let current = -1;
  for (const cue of cues) {
    const { speaker, start, line } = cue;
    if (!continues(turns[current], cue, hasStops)) {
      const isResumed =
        current === turns.length - 1 && resumes(turns[current - 1], turns[current], cue);
      if (isResumed) current--;
      else
        current =
          turns.push({ speaker, time: clock(start), pieces: [], start, last: cue, unstopped: 0 }) -
          1;
    }
    const turn = turns[current];
    const gap = turn.pieces.length === 0 || UNSPACED.test(cue.text[0]) ? "" : " ";
    turn.pieces.push({ text: gap + cue.text, line });
    turn.last = cue;
    turn.unstopped = ENDS_SENTENCE.test(cue.text.slice(-6)) ? 0 : turn.unstopped + cue.text.length;
  }
  return turns;
}
