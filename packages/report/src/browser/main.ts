import { type Assets, DATA_ID } from "../page/markup.ts";
import { element } from "./element.ts";
import { showReport } from "./report-view.ts";
import { Workbench } from "./workbench/workbench.ts";

/** This page's own code, from which it can write a report to be saved. */
function ownAssets(): Assets {
  const script = document.currentScript;
  const style = document.querySelector("style")?.textContent ?? "";
  return { script: script?.textContent ?? "", hash: script?.dataset.hash ?? "", style };
}

const main = document.body.appendChild(element("main"));
const data = document.getElementById(DATA_ID)?.textContent;
if (data) showReport(main, JSON.parse(data));
else new Workbench(ownAssets()).mount(main);
