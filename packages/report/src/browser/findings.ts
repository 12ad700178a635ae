import { supportersOf } from "../page/wording.ts";
import type { Finding } from "../report.ts";
import { type Child, element, isolated } from "./element.ts";
import { sourcePane } from "./source-pane.ts";

const MOST_LINKS = 8;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** Whether the source stands beside the summary, as the style sheet has it, or opens inside it. */
export const isWide = (): boolean => matchMedia("(min-width: 62rem)").matches;

function closeSource(): void {
  document.querySelector(".source")?.remove();
  document.querySelector(".finding[aria-expanded=true]")?.setAttribute("aria-expanded", "false");
}

/** A summary's sentences. One sentence on the whole page at a time shows its source. */
export class Findings {
  readonly list: HTMLElement;
  private readonly buttons: HTMLButtonElement[];

  constructor(readonly findings: readonly Finding[]) {
    this.buttons = findings.map((finding, place) => this.buttonFor(finding, place + 1));
    this.list = element(
      "ol",
      "findings",
      ...this.buttons.map((button) => element("li", {}, button)),
    );
  }

  /** The pane follows its sentence in the document, so that it is next for Tab and for a reader. */
  open(number: number): void {
    closeSource();
    const button = this.buttons[number - 1];
    button.ariaExpanded = "true";
    button.after(sourcePane(this.findings[number - 1], number));
  }

  goTo(number: number): void {
    this.open(number);
    this.buttons[number - 1].focus();
  }

  /** `label`, then a link to each of these sentences. */
  links(label: string, numbers: readonly number[]): Child {
    if (numbers.length === 0) return undefined;
    const links = numbers.slice(0, MOST_LINKS).map((number) => {
      const onclick = (): void => this.goTo(number);
      const ariaLabel = `Sentence ${number}`;
      return element("button", { className: "number", ariaLabel, onclick }, `${number}`);
    });
    const more = numbers.length > MOST_LINKS && `and ${numbers.length - MOST_LINKS} more`;
    return element("span", "links", label, ...links, more);
  }

  private buttonFor(finding: Finding, number: number): HTMLButtonElement {
    const { text, place, language, supporters } = finding;
    const button = element(
      "button",
      { className: "finding", ariaExpanded: "false" },
      element("span", "number", `${number}`),
      element("span", { className: "sentence", lang: language, dir: "auto" }, text),
      element(
        "span",
        "aside",
        isolated(place),
        supporters > 0 && ` · also in ${supportersOf(finding)}`,
      ),
    );
    button.onclick = () => {
      if (button.ariaExpanded === "true" && !isWide()) return closeSource();
      this.open(number);
      // A pane that closed above it has moved it up.
      button.scrollIntoView({ block: "nearest" });
    };
    button.onkeydown = (event) => {
      const next = number + STEPS[event.key];
      if (!(next >= 1 && next <= this.findings.length)) return;
      event.preventDefault();
      this.goTo(next);
    };
    return button;
  }
}
