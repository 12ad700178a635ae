// What node.ts gives, in browsers and edge runtimes: one thread, and no files.
import type * as Host from "./node.ts";

export const availableCores: typeof Host.availableCores = () => 1;
export const shippedFile: typeof Host.shippedFile = () => undefined;
export const shippedBytes: typeof Host.shippedBytes = () => undefined;
export const workerFile: typeof Host.workerFile = () => undefined;

export const requireUnbundled: typeof Host.requireUnbundled = (specifier) => {
  throw new Error(`${specifier} runs only on Node`);
};

export const importUnbundled: typeof Host.importUnbundled = requireUnbundled;

export const decodeBase64: typeof Host.decodeBase64 = (text) => {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
};

/** Browsers delay a timer by 4 ms, and by a second in a hidden tab, but not a message. */
export function nextTurn(): Promise<unknown> {
  return new Promise((resolve) => {
    if (typeof MessageChannel === "undefined") return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener("message", () => resolve(port1.close()));
    port1.start();
    port2.postMessage(undefined);
  });
}

/** A call takes only so many arguments. */
const MAX_UNITS_AT_ONCE = 4096;

export class Utf16Buffer implements Pick<Host.Utf16Buffer, keyof Host.Utf16Buffer> {
  readonly units: Uint16Array;

  constructor(length: number) {
    this.units = new Uint16Array(length);
  }

  write(text: string): void {
    const { units } = this;
    for (let at = 0; at < text.length; at++) units[at] = text.charCodeAt(at);
  }

  read(from: number, to: number): string {
    let text = "";
    for (let at = from; at < to; at += MAX_UNITS_AT_ONCE) {
      const units = this.units.subarray(at, Math.min(at + MAX_UNITS_AT_ONCE, to));
      text += Reflect.apply(String.fromCharCode, undefined, units);
    }
    return text;
  }
}
