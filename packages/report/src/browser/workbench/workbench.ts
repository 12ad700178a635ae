import { type Assets, pageMarkup, type ServerLimits } from "../../page/markup.ts";
import { withUnreadNote } from "../../page/wording.ts";
import type { Report } from "../../report.ts";
import { action, element } from "../element.ts";
import { showReport } from "../report-view.ts";
import { Client, KeyNeeded, Unavailable } from "./client.ts";
import { fieldValuesOf } from "./conditions.ts";
import { Controls } from "./controls.ts";
import { droppedFiles } from "./dropped-files.ts";
import { Uploads } from "./uploads.ts";

/** A slider that is moving, or a query being typed, asks the server only once it rests this long. */
const REST_MS = 150;
/** The waits before each new attempt to reach a server that is away. Then it is left to the user. */
const RETRY_MS = [1000, 2000, 4000, 8000, 15_000, 30_000];

/** The page of `crestline serve`: files and settings above, and their report below. */
export class Workbench {
  private readonly client: Client;
  private readonly uploads: Uploads;
  private readonly controls = new Controls(() => this.refresh());
  private readonly status = element("p", { role: "status" });
  private readonly key = element("input", { type: "password", autocomplete: "off" });
  private readonly keyForm = this.makeKeyForm();
  private readonly save = action("Save this report", () => this.download());
  private readonly retry = action("Try again", () => this.refresh());
  private readonly result = element("div", "result");
  private running = new AbortController();
  private report: Report | undefined;

  constructor(
    private readonly assets: Assets,
    limits: ServerLimits,
  ) {
    this.client = new Client(limits);
    this.uploads = new Uploads(this.client, () => this.refresh());
    this.show(undefined);
  }

  mount(host: HTMLElement): void {
    const { uploads, controls, keyForm, status, retry, save } = this;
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
        uploads.view,
        controls.view,
        keyForm,
        element("div", "outcome", status, retry, save),
      ),
      this.result,
    );
  }

  /** The whole page takes a drop, since a near miss would have the browser leave for the file. */
  private makeDropZone(): HTMLElement {
    const picker = element("input", { type: "file", multiple: true });
    picker.onchange = () => {
      this.uploads.add(Array.from(picker.files ?? [], (file) => ({ name: file.name, file })));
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
        "Text, PDF, Office files, web pages, e-mail, transcripts, tables or JSON",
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
        (files) => this.uploads.add(files),
        (error) => this.tell(error.message, "failure"),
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
    this.result.ariaBusy = "true";
    this.save.disabled = true;
    this.askAfter(REST_MS, RETRY_MS);
  }

  private askAfter(delay: number, retries: readonly number[]): void {
    const { signal } = this.running;
    setTimeout(() => {
      this.ask(signal).then(
        (report) => signal.aborted || this.show(report),
        (error) => signal.aborted || this.fail(error, retries),
      );
    }, delay);
  }

  private async ask(signal: AbortSignal): Promise<Report | undefined> {
    signal.throwIfAborted();
    const documents = await this.uploads.documents(signal, (name) => this.tell(`Reading ${name}…`));
    this.controls.offer(fieldValuesOf(documents));
    if (documents.length === 0) return undefined;
    this.tell("Summarizing…");
    const report = await this.client.report(documents, this.controls.settings, signal);
    return withUnreadNote(report, this.uploads.isPartial);
  }

  private show(report: Report | undefined): void {
    this.report = report;
    this.tell("");
    this.result.ariaBusy = "false";
    Object.assign(this.save, { hidden: !report, disabled: false });
    if (report) showReport(this.result, report);
    else this.result.replaceChildren();
  }

  /** The last report stays, dimmed, since it no longer answers the settings. */
  private fail(error: Error, [delay, ...later]: readonly number[]): void {
    this.tell(error.message, "failure");
    this.save.disabled = false;
    if (error instanceof KeyNeeded) {
      this.keyForm.hidden = false;
      this.key.select();
      return;
    }
    this.retry.hidden = false;
    if (error instanceof Unavailable && delay) this.askAfter(delay, later);
  }

  private tell(message: string, kind = ""): void {
    this.retry.hidden = true;
    this.status.replaceChildren(element("span", kind, message));
  }

  private download(): void {
    if (!this.report) return;
    const page = new Blob([pageMarkup(this.assets, this.report)], { type: "text/html" });
    const href = URL.createObjectURL(page);
    element("a", { href, download: `${this.report.kind}.html` }).click();
    URL.revokeObjectURL(href);
  }
}
