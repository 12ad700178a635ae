import { type Assets, DATA_ID, type ServerLimits } from "../page/markup.ts";
import type { Report } from "../report.ts";
import { element } from "./element.ts";
import { closeSource } from "./findings.ts";
import { showReport } from "./report-view.ts";
import { Workbench } from "./workbench/workbench.ts";

/** This page's own code, from which it can write a report to be saved. */
function ownAssets(): Assets {
  const script = document.currentScript;
  const style = document.querySelector("style")?.textContent ?? "";
  return { script: script?.textContent ?? "", hash: script?.dataset.hash ?? "", style };
}

addEventListener("hashchange", closeSource);
addEventListener("keydown", ({ key }) => key === "Escape" && closeSource());

const main = document.body.appendChild(element("main"));
const data: Report | ServerLimits = JSON.parse(document.getElementById(DATA_ID)?.textContent ?? "");
if ("kind" in data) showReport(main, data);
else new Workbench(ownAssets(), data).mount(main);
