import { count } from "../../page/wording.ts";
import { element } from "../element.ts";
import type { Settings } from "./client.ts";
import { Conditions, type FieldValues, offer, sameLabel } from "./conditions.ts";

const field = (label: string, control: HTMLElement): HTMLElement =>
  element("label", "field", element("span", {}, label), control);

/** What the user asks of the documents. */
export class Controls {
  private readonly words = element("input", {
    type: "range",
    min: "20",
    max: "500",
    step: "10",
    value: "100",
  });
  private readonly length = element("span", { ariaHidden: "true" });
  private readonly query = element("input", {
    type: "search",
    dir: "auto",
    placeholder: "A question, or a few words",
  });
  private readonly ranks = element("input", { type: "checkbox" });
  private readonly splits = element("input", { type: "checkbox" });
  private readonly groupBy = element("select");
  private readonly topicCount = element("input", {
    type: "number",
    min: "1",
    placeholder: "As many as there are",
  });
  private readonly topicCountField = field("Number of topics", this.topicCount);
  private readonly conditions = new Conditions();
  readonly view = element(
    "div",
    "controls",
    element("label", "field", element("span", {}, "Length", this.length), this.words),
    field("Focus", this.query),
    element("label", "switch", this.splits, "Summarize each topic"),
    element("label", "switch", this.ranks, "Favour the best documents"),
    field("Group by", this.groupBy),
    this.topicCountField,
    this.conditions.view,
  );

  constructor(onChange: () => void) {
    this.update();
    this.offer(new Map());
    this.view.oninput = () => {
      this.update();
      onChange();
    };
  }

  get settings(): Settings {
    return {
      words: this.words.valueAsNumber,
      query: this.query.value.trim() || undefined,
      rankDocuments: this.ranks.checked,
      where: this.conditions.written,
      groupBy: this.groupBy.value || undefined,
      isByTopic: this.splits.checked,
      count: (this.splits.checked && this.topicCount.valueAsNumber) || undefined,
    };
  }

  /** Lets the user choose and group by the fields that the documents have. */
  offer(fields: FieldValues): void {
    const names = new Set(["file", ...fields.keys()]);
    offer(this.groupBy, [["", "Nothing"], ...Array.from(names, sameLabel)]);
    this.conditions.offer(fields);
  }

  private update(): void {
    this.topicCountField.hidden = !this.splits.checked;
    this.words.ariaValueText = `up to ${count(this.words.valueAsNumber, "word")}`;
    this.length.textContent = this.words.ariaValueText;
  }
}
