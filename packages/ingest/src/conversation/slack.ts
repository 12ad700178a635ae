import type { Allowance } from "../allowance.ts";
import { parseJson } from "../parse-json.ts";
import type { Turn } from "./turns.ts";

/** A message of a channel's history, as Slack's exports and its API give it. */
interface Message {
  ts: string;
  thread_ts?: string;
  subtype?: string;
  text?: string;
  user?: string;
  username?: string;
  user_profile?: { real_name?: string; name?: string };
}

/** The other subtypes tell who joined, or what the channel is called now. */
const SPOKEN = new Set([undefined, "bot_message", "thread_broadcast", "file_share", "me_message"]);
/** A mention, a channel or a link, with the label that is shown for it. */
const REFERENCE = /<([@#!]?)([^<>|]+)(?:\|([^<>]*))?>/g;
const EMOJI = /(?:^| )(?::[a-z+][\w+-]*:)+(?=[\s.,!?]|$)/g;
const EMPHASIS = /(?<=^|\s)([*_])(\S(?:[^*_\n]*\S)?)\1(?=[\s.,:;!?]|$)/g;

export function isSlackHistory(values: unknown[]): values is Message[] {
  const isMessage = ({ type, ts, text = "" }: Record<string, unknown>): boolean =>
    type === "message" &&
    typeof ts === "string" &&
    /^\d{1,11}\.\d+$/.test(ts) &&
    typeof text === "string";
  return values.length > 0 && values.every((value) => isMessage(Object(value)));
}

/** The names in an export's `users.json`, by id. */
export function userNamesIn(json: Buffer, allowance: Allowance): [string, string][] {
  const users = parseJson(json.toString(), "Export it again.", allowance);
  return [users].flat().flatMap((user) => {
    const { id, real_name, profile, name } = Object(user);
    const shown = real_name || profile?.real_name || name;
    return shown ? [[id, String(shown)]] : [];
  });
}

/** In order of time, with each thread's replies after its first message. Times are in UTC. */
export function turnsOfSlack(messages: Message[], listed?: ReadonlyMap<string, string>): Turn[] {
  const names = new Map<string | undefined, string>();
  for (const { user, user_profile: profile } of messages) {
    const name = profile?.real_name || profile?.name;
    if (name) names.set(user, String(name));
  }
  const nameOf = (user = ""): string | undefined => names.get(user) ?? listed?.get(user);
  const shown = (_: string, sign: string, target: string, label?: string): string =>
    sign.replace("!", "@") + (label || nameOf(target) || target);
  const threadOf = ({ ts, thread_ts = ts }: Message): number => Number(thread_ts);
  return messages
    .filter(({ subtype }) => SPOKEN.has(subtype))
    .sort((a, b) => threadOf(a) - threadOf(b) || Number(a.ts) - Number(b.ts))
    .map(({ ts, user, username, text = "" }) => ({
      speaker: nameOf(user) ?? username ?? user,
      time: new Date(1000 * Number(ts)).toISOString().slice(0, 16).replace("T", " "),
      pieces: [
        {
          text: text
            .replace(REFERENCE, shown)
            .replace(EMOJI, "")
            .replace(EMPHASIS, "$2")
            .replace(/^&gt;/gm, ">")
            .replace(/\s?```\n?([^`]*?)\n?```\s?/g, "\n```\n$1\n```\n")
            .trim(),
        },
      ],
    }));
}
