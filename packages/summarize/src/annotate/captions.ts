/** How a picture's label opens, and what its credit holds. */
const LABEL =
  /^(?:(?:Photo(?:graph)?|Image|Picture|Video|Caption|Credit)s?\s?[:|]|(?:Figure|Fig\.|Table) \d+\s?[:.]|(?:Image|Caption) (?:The|An?) |CLOSE [A-Z]|FILE\b|JUST WATCHED)|Photos?(?: by |\/|:)|(?:Hide|Show|Image|Media|toggle) [Cc]aption|(?:Getty|Enlarge) Image/;

/** Words that point into a picture. */
const POINTER =
  /[A-Z]\w+(?:, (?:far |from )?(?:left|right|cent(?:er|re)),| \((?:(?:L|C|L-R|left|right|cent(?:er|re))\)|pictured\b))|[Ii]n this .{0,40}\b(?:photo|image|picture)\b|^(?:This|An? (?:handout|file|undated))\b.{0,40}\b(?:photo(?:graph)?|image)\b|(?:is|are) (?:seen (?:at|before|during|outside)\b|pictured\b|shown\.)/;

const DAY = String.raw`(?:[A-Z][a-z]{2,5}day,? )?[A-Z][a-z]{2,8}\.? \d\d?, \d{4}`;
const YEAR = /, \d{4}/;
/** Agencies say where and when a picture was taken, and describe it in the present tense. */
const PLACE_AND_DAY = new RegExp(
  String.raw`\b(?:in|at|of|near) (?:the )?[A-Z].{0,60}?(?<joint>,|[a-z.] on|[a-z.]) ${DAY}(?:\.$|, (?:in|at|after) )`,
);
const SCENE =
  /\b(?:(?:pose|speak|attend|arrive|stand|walk|sit|wave|gesture|react|celebrate|smile|gather|listen|talk|wait|pray|chat|hold|look)s?|(?:is|are) (?:seen|shown))\b/;
const OTHER_TENSE =
  /\b(?:was|were|had|said|will|would|shall|must|\w+n['’]t|\w+ed (?:on|in|at|the|an?|that))\b/;

function isDatedScene(text: string): boolean {
  const joint = YEAR.test(text) && PLACE_AND_DAY.exec(text)?.groups?.joint;
  return Boolean(joint) && (SCENE.test(text) || joint === ",") && !OTHER_TENSE.test(text);
}

/** Whether an English sentence belongs to a picture. */
export function isCaption(text: string): boolean {
  return LABEL.test(text) || POINTER.test(text) || isDatedScene(text);
}
