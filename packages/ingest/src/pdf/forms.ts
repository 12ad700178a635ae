import { type Run, runOf } from "./runs.ts";

/** The part of PDF.js's description of an annotation that tells what was filled in. */
export interface Annotation {
  subtype: string;
  rect: number[];
  hidden?: boolean;
  password?: boolean;
  fieldType?: string;
  fieldValue?: string | string[] | null;
  checkBox?: boolean;
  radioButton?: boolean;
  exportValue?: string;
  buttonValue?: string;
  options?: { exportValue: string; displayValue: string }[];
  contentsObj?: { str: string };
}

const DEFAULT_SIZE = 10;

/** A box shows its state, since the words beside an empty one are not the answer. */
function answerIn(field: Annotation): string {
  const { subtype, fieldType, fieldValue, options } = field;
  if (field.hidden || field.password) return "";
  if (subtype === "FreeText") return field.contentsObj?.str ?? "";
  if (field.checkBox || field.radioButton) {
    return fieldValue === (field.exportValue ?? field.buttonValue) ? "☑" : "☐";
  }
  if (fieldType !== "Tx" && fieldType !== "Ch") return "";
  const shown = (value: string): string =>
    options?.find(({ exportValue }) => exportValue === value)?.displayValue ?? value;
  return [fieldValue ?? []].flat().map(shown).join(", ");
}

/** A page's runs, with what is typed into its form or onto it after the text that asks for it. */
export function withAnswers(runs: Run[], annotations: Annotation[]): Run[] {
  const after = new Map<Run | undefined, Run[]>();
  for (const field of annotations.toSorted(
    (a, b) => b.rect[3] - a.rect[3] || a.rect[0] - b.rect[0],
  )) {
    const str = answerIn(field).replace(/\s+/g, " ").trim();
    if (str === "") continue;
    const [left, bottom, right, top] = field.rect;
    const isLevel = ({ y, size }: Run): boolean =>
      y > bottom - size / 3 && y < top && y > top - 2.5 * size;
    const label = runs.findLast((run) => isLevel(run) && run.left < left);
    const previous = label ?? runs.findLast(({ y }) => y >= top);
    const { size: height = DEFAULT_SIZE, font: fontName = "" } = previous ?? {};
    const y = (label ?? runs.find(isLevel))?.y ?? top - height;
    const answer = runOf({
      str: `${str} `,
      transform: [1, 0, 0, 1, left, y],
      width: right - left,
      height,
      fontName,
    });
    after.set(previous, [...(after.get(previous) ?? []), { ...answer, followsSpace: true }]);
  }
  if (after.size === 0) return runs;
  return [
    ...(after.get(undefined) ?? []),
    ...runs.flatMap((run) => [run, ...(after.get(run) ?? [])]),
  ];
}
