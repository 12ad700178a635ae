// `\W` also takes the direction marks and narrow spaces that WhatsApp writes, decoded or not.
const DAY = "(?<day>\\d{1,4}[-/.]\\d\\d?[-/.]\\d{2,4})";
const TIME = "(?<time>\\d\\d?[:.]\\d\\d(?::\\d\\d)?(?:\\W{1,3}[AaPp]\\W{0,3}[Mm]\\.?)?)";
const CLOCK = "(?:\\d{4}-\\d\\d-\\d\\d )?(?<time>\\d\\d:\\d\\d:\\d\\d)";
const SAID = "(?:(?<speaker>[^:]{1,60}):(?: |$))?";

/** How each program starts a message. A line without a speaker is a notice of the program's own. */
const MESSAGE_STARTS = [
  // WhatsApp on iOS, and on Android.
  `\\W{0,4}\\[${DAY},? ${TIME}\\] ${SAID}`,
  `\\W{0,3}${DAY},? ${TIME} - ${SAID}`,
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
  return MESSAGE_STARTS.find((start) => {
    if (!start.test(first)) return false;
    const stamped = sample.map((line) => start.exec(line)?.groups).filter(Boolean);
    const spoken = stamped.filter((parts) => parts?.speaker && !LOG_LEVEL.test(parts.speaker));
    return 3 * spoken.length > stamped.length;
  });
}
