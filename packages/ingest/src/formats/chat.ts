import { wholeText, withUnixLineEnds } from "../bytes/decode.ts";
import { messageStartIn } from "../conversation/chat-lines.ts";
import { type Turn, withTurns } from "../conversation/turns.ts";
import { LIMITS } from "../limits.ts";
import { unreadable } from "../problems.ts";
import type { Input, Reading } from "../reading.ts";
import { dayOrderOf, isoDate } from "../records/dates.ts";

/** What stands for a picture, a call or a deleted message. On iOS, a direction mark opens it. */
const STAND_IN =
  /^\u200e|^<[^<>]*>$|^null$|\(file attached\)$|^(This message was|You) deleted( this message)?\.?$|^(Reacted|Replying) to ["“].*["”]( with .{1,8})?:?$/;
const EDITED = / ?\u200e?<This message was edited>$/;

export async function* read(input: Input): AsyncIterable<Reading[]> {
  const { path, format } = input;
  const lines = withUnixLineEnds(await wholeText(input, LIMITS.markupSize)).split("\n");
  const start = messageStartIn(lines);
  if (!start)
    throw unreadable("It is not a chat as WhatsApp or Zoom saves one.", "Read it as text.");
  const messages: (Turn & { day?: string })[] = [];
  for (const [i, line] of lines.entries()) {
    const match = start.exec(line);
    if (match) {
      const { day, time, speaker } = match.groups as Record<string, string | undefined>;
      const name = speaker
        ?.replace(/^~\s|[\u202a-\u202e]/g, "")
        .replace(/\s/g, " ")
        .trim();
      messages.push({ speaker: name, time: time?.replace(/\s/g, " "), day, pieces: [] });
    }
    const text = line.slice(match?.[0].length).replace(EDITED, "").trim();
    const pieces = messages.at(-1)?.pieces;
    if (text === "" || STAND_IN.test(text)) continue;
    pieces?.push({ text: pieces.length > 0 ? `\n${text}` : text, line: i + 1 });
  }
  const days = [...new Set(messages.map(({ day }) => day))];
  const order = days.map(dayOrderOf).find(Boolean);
  const dates = new Map(days.map((day) => [day, isoDate(day, order)]));
  for (const message of messages) {
    if (message.day) message.time = `${dates.get(message.day) ?? message.day} ${message.time}`;
  }
  const date = dates.get(days[0]);
  const document = { id: path, text: "", ...(date && { date }), source: { path, format } };
  yield [
    withTurns(
      document,
      messages.filter(({ speaker }) => speaker),
    ),
  ];
}
