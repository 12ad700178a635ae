import { agreementOf, contextOf } from "../page/wording.ts";
import type { Finding, Version } from "../report.ts";
import { type Child, dateOf, dotted, element, isolated, placeOf, writtenAs } from "./element.ts";
import { sourcePane } from "./source-pane.ts";

const MAX_LINKS = 8;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** Whether the source stands beside the summary, as the style sheet has it, or opens inside it. */
export const isWide = (): boolean => matchMedia("(min-width: 62rem)").matches;

export function closeSource(): void {
  document.querySelector(".source")?.remove();
  document.querySelector(".finding > [aria-expanded=true]")?.setAttribute("aria-expanded", "false");
}

/** The versions side by side, each with its sources and their dates. */
function dispute(versions: readonly Version[]): HTMLElement {
  const columns = versions.map(({ figure, sources }, place) =>
    element(
      "div",
      "version",
      figure === undefined
        ? place === 0
          ? element("b", {}, "As above")
          : element("p", writtenAs(sources[0]), sources[0].text)
        : element("b", {}, isolated(figure)),
      ...sources.map((source) => element("p", "aside", ...dotted(placeOf(source), dateOf(source)))),
    ),
  );
  const properties = { className: "dispute", role: "group", ariaLabel: "Sources disagree" };
  return element("div", properties, ...columns);
}

/** A summary's sentences. One sentence on the whole page at a time shows its source. */
export class Findings {
  readonly list: HTMLElement;
  private readonly buttons: HTMLButtonElement[];

  /** A pane that stays in sight must not outstay its summary. */
  private readonly leaving = new IntersectionObserver((changes) => {
    const isGone = !changes.at(-1)?.isIntersecting;
    if (isGone && isWide() && this.list.querySelector("[aria-expanded=true]")) closeSource();
  });

  constructor(readonly findings: readonly Finding[]) {
    this.buttons = findings.map((_, place) => this.buttonFor(place + 1));
    this.list = element("ol", "findings", ...findings.map((_, place) => this.itemFor(place + 1)));
    this.leaving.observe(this.list);
  }

  /** Beside the summary, the pane lies outside its list, so that no selection of it holds the pane. */
  open(number: number): void {
    closeSource();
    const button = this.buttons[number - 1];
    button.ariaExpanded = "true";
    const pane = sourcePane(this.findings[number - 1], number, () => {
      closeSource();
      button.focus();
    });
    (isWide() ? this.list : button.parentElement)?.after(pane);
  }

  goTo(number: number): void {
    this.open(number);
    this.buttons[number - 1].focus();
  }

  /** `label`, then a link to each of these sentences. */
  links(label: string, numbers: readonly number[]): Child {
    if (numbers.length === 0) return undefined;
    const links = numbers.slice(0, MAX_LINKS).map((number) => {
      const onclick = (): void => this.goTo(number);
      const ariaLabel = `Sentence ${number}`;
      return element("button", { className: "number", ariaLabel, onclick }, `${number}`);
    });
    const more = numbers.length > MAX_LINKS && `and ${numbers.length - MAX_LINKS} more`;
    return element("span", "links", label, ...links, more);
  }

  /** Its clicks reach the sentence around it. The sentence is no button, since Firefox selects no text in one. */
  private buttonFor(number: number): HTMLButtonElement {
    const onkeydown = (event: KeyboardEvent): void => {
      const next = number + STEPS[event.key];
      if (!(next >= 1 && next <= this.findings.length)) return;
      event.preventDefault();
      this.goTo(next);
    };
    const ariaLabel = `Source of sentence ${number}`;
    const properties = { className: "number", ariaLabel, ariaExpanded: "false", onkeydown };
    return element("button", properties, `${number}`);
  }

  private itemFor(number: number): HTMLElement {
    const [finding, button] = [this.findings[number - 1], this.buttons[number - 1]];
    const onclick = ({ target }: MouseEvent): void => {
      const endsSelection = target !== button && !getSelection()?.isCollapsed;
      if (endsSelection) return;
      if (button.ariaExpanded === "true" && !isWide()) closeSource();
      else this.open(number);
      // A pane that closed above it has moved it up.
      button.scrollIntoView({ block: "nearest" });
    };
    const context = contextOf(finding);
    const sentence = element(
      "div",
      { className: "finding", onclick },
      button,
      element(
        "p",
        { className: "sentence", ...writtenAs(finding) },
        context && element("span", "context", context),
        finding.text,
      ),
      element("p", "aside", ...dotted(placeOf(finding), ...agreementOf(finding))),
      ...finding.disputes.map(dispute),
    );
    return element("li", {}, sentence);
  }
}
