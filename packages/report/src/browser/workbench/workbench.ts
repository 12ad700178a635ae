import { type Assets, pageMarkup } from "../../page/markup.ts";
import { withUnreadNote } from "../../page/wording.ts";
import type { Report } from "../../report.ts";
import { element } from "../element.ts";
import { showReport } from "../report-view.ts";
import { Client, KeyNeeded } from "./client.ts";
import { Controls } from "./controls.ts";
import { droppedFiles } from "./dropped-files.ts";
import { Shelf } from "./shelf.ts";

/** A slider that is moving, or a query being typed, asks the server only once it rests this long. */
const REST_MS = 150;

/** The page of `crestline serve`: files and wishes above, and their report below. */
export class Workbench {
  private readonly client = new Client();
  private readonly shelf = new Shelf(this.client, () => this.refresh());
  private readonly controls = new Controls(() => this.refresh());
  private readonly status = element("p", { role: "status" });
  private readonly key = element("input", { type: "password", autocomplete: "off" });
  private readonly keyForm = this.makeKeyForm();
  private readonly save = element(
    "button",
    { className: "plain", hidden: true },
    "Save this report",
  );
  private readonly result = element("div", "result");
  private running = new AbortController();

  constructor(private readonly assets: Assets) {}

  mount(host: HTMLElement): void {
    const { shelf, controls, keyForm, status, save } = this;
    host.append(
      element(
        "section",
        { className: "workbench", ariaLabel: "Documents and settings" },
        element(
          "p",
          "brand",
          element("b", {}, "Crestline"),
          " summarizes documents in their own sentences.",
        ),
        this.makeDropZone(),
        shelf.view,
        controls.view,
        keyForm,
        element("div", "outcome", status, save),
      ),
      this.result,
    );
  }

  /** The whole page takes a drop, since a near miss would have the browser leave for the file. */
  private makeDropZone(): HTMLElement {
    const picker = element("input", { type: "file", multiple: true });
    picker.onchange = () => {
      this.shelf.add(Array.from(picker.files ?? [], (file) => ({ name: file.name, file })));
      picker.value = "";
    };
    const zone = element(
      "label",
      "drop",
      picker,
      element("span", {}, "Drop files or folders here, or ", element("u", {}, "choose files")),
      element(
        "span",
        "aside",
        "Text, Markdown, PDF, Word, web pages, e-mail, spreadsheets or JSON",
      ),
    );
    document.ondragleave = () => zone.classList.remove("over");
    document.ondragover = (event) => {
      event.preventDefault();
      zone.classList.add("over");
    };
    document.ondrop = (event) => {
      zone.classList.remove("over");
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      droppedFiles(event.dataTransfer).then(
        (files) => this.shelf.add(files),
        (error) => this.fail(error),
      );
    };
    return zone;
  }

  private makeKeyForm(): HTMLElement {
    const onsubmit = (event: Event): void => {
      event.preventDefault();
      this.client.key = this.key.value.trim();
      this.keyForm.hidden = true;
      this.refresh();
    };
    const field = element("label", "field", element("span", {}, "API key"), this.key);
    return element(
      "form",
      { className: "key", hidden: true, onsubmit },
      field,
      element("button", {}, "Continue"),
    );
  }

  /** Drops the request under way, so that a slow answer never replaces a newer one. */
  private refresh(): void {
    this.running.abort();
    this.running = new AbortController();
    const { signal } = this.running;
    this.result.ariaBusy = "true";
    this.save.disabled = true;
    setTimeout(() => {
      this.ask(signal).then(
        (report) => signal.aborted || this.show(report),
        (error) => signal.aborted || this.fail(error),
      );
    }, REST_MS);
  }

  private async ask(signal: AbortSignal): Promise<Report | undefined> {
    signal.throwIfAborted();
    const documents = await this.shelf.documents(signal, (name) => this.tell(`Reading ${name}…`));
    if (documents.length === 0) return undefined;
    this.tell("Summarizing…");
    return this.client.report(documents, this.controls.wishes, signal);
  }

  private show(report: Report | undefined): void {
    this.tell("");
    this.result.ariaBusy = "false";
    Object.assign(this.save, { hidden: !report, disabled: false });
    if (report) {
      showReport(this.result, report);
      this.save.onclick = () => this.download(withUnreadNote(report, this.shelf.isPartial));
    } else this.result.replaceChildren();
  }

  private fail(error: Error): void {
    this.show(undefined);
    this.tell(error.message, "failure");
    if (!(error instanceof KeyNeeded)) return;
    this.keyForm.hidden = false;
    this.key.select();
  }

  private tell(message: string, kind = ""): void {
    this.status.replaceChildren(element("span", kind, message));
  }

  private download(report: Report): void {
    const href = URL.createObjectURL(
      new Blob([pageMarkup(this.assets, report)], { type: "text/html" }),
    );
    element("a", { href, download: "summary.html" }).click();
    URL.revokeObjectURL(href);
  }
}
