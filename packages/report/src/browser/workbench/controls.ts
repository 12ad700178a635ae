import { count } from "../../page/wording.ts";
import { element } from "../element.ts";
import type { Wishes } from "./client.ts";

/** The slider, the query box and the switches. */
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
  readonly view = element(
    "div",
    "controls",
    element("label", "field", element("span", {}, "Length", this.length), this.words),
    element("label", "field", element("span", {}, "Focus"), this.query),
    element("label", "switch", this.splits, "Summarize each topic"),
    element("label", "switch", this.ranks, "Favour the best documents"),
  );

  constructor(onChange: () => void) {
    this.showLength();
    this.view.oninput = () => {
      this.showLength();
      onChange();
    };
  }

  get wishes(): Wishes {
    return {
      words: this.words.valueAsNumber,
      query: this.query.value.trim() || undefined,
      rankDocuments: this.ranks.checked,
      isByTopic: this.splits.checked,
    };
  }

  private showLength(): void {
    this.words.ariaValueText = `up to ${count(this.words.valueAsNumber, "word")}`;
    this.length.textContent = this.words.ariaValueText;
  }
}
