// A file is identified before it is decoded, so these are also spelt in UTF-8's and UTF-16's bytes.
const SPACE = "(?:[ \\xa0\\u202f]|\\xc2\\xa0|\\xe2\\x80\\xaf|/ | /)";
const DASH = "(?:[-–\\x96]|\\xe2\\x80\\x93|\\x13 | \\x13)";
const DAY = "(?<day>\\d{1,4}[-/.]\\d\\d?[-/.]\\d{2,4})";
// `\W` also takes the direction marks and narrow spaces that WhatsApp writes, decoded or not.
const TIME = "(?<time>\\d\\d?[:.]\\d\\d(?::\\d\\d)?(?:\\W{1,3}[AaPp]\\W{0,4}[Mm]\\.?)?)";
const CLOCK = "(?:\\d{4}-\\d\\d-\\d\\d )?(?<time>\\d\\d:\\d\\d:\\d\\d)";
const SAID = `(?:(?<speaker>[^:]{1,60}):(?:${SPACE}|$))?`;

/** How each program starts a message. A line without a speaker is a notice of the program's own. */
const MESSAGE_STARTS = [
  // WhatsApp on iOS, and on Android.
  `\\W{0,4}\\[${DAY},?${SPACE}${TIME}\\]${SPACE}${SAID}`,
  `\\W{0,3}${DAY},?${SPACE}${TIME}${SPACE}${DASH}${SPACE}${SAID}`,
  // Zoom's saved chat, the chat of its recordings, and its saved captions.
  `${CLOCK}\\s+From\\s(?<speaker>[^:]{1,60}?)(?:\\s{1,4}[Tt]o\\s[^:]{1,80})?\\s?:\\s*`,
  `${CLOCK}\\t(?<speaker>[^:\\t]{1,60}):\\s+`,
  `\\[(?<speaker>[^\\]]{1,60})\\] ${CLOCK}\\s*$`,
].map((start) => new RegExp(`^${start}`));

const LOG_LEVEL = /^\W*(trace|debug|info|notice|warn(ing)?|error|fatal|critical)\b/i;
const SAMPLE_LINES = 100;

/** The pattern that starts most messages among `lines`, if they are a chat. */
export function messageStartIn(lines: readonly string[]): RegExp | undefined {
  const sample = lines.slice(0, SAMPLE_LINES);
  const first = sample.find((line) => line.trim() !== "") ?? "";
  // Each pattern has a time, and this test spares other text their compiling.
  if (!/\d[:.]\d\d/.test(first)) return undefined;
  return MESSAGE_STARTS.find((start) => {
    if (!start.test(first)) return false;
    const stamped = sample.map((line) => start.exec(line)?.groups).filter(Boolean);
    const spoken = stamped.filter((parts) => parts?.speaker && !LOG_LEVEL.test(parts.speaker));
    return 3 * spoken.length > stamped.length;
  });
}
