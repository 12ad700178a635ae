import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { name, version } from "../../../../package.json";

// A host's bundler may have turned this module into CommonJS, where `import.meta` is empty.
const requireHere = createRequire(import.meta.url ?? __filename);

let root: string | null | undefined;

/** A host may have an addon of its own, or another version of Crestline, whose files would not fit. */
function isThisPackage(folder: string): boolean {
  const manifest = join(folder, "package.json");
  if (!existsSync(join(folder, "native", "binding.gyp")) || !existsSync(manifest)) return false;
  const found = JSON.parse(readFileSync(manifest, "utf8"));
  return found.name === name && found.version === version;
}

/** The installed package's folder, or `null` inside a bundle that was deployed without it. */
function packageRoot(): string | null {
  if (root === undefined) {
    const folder = requireHere.resolve
      .paths(name)
      ?.flatMap((modules) => [join(modules, ".."), join(modules, name)])
      .find(isThisPackage);
    // pnpm links to the package, and keeps its dependencies beside the link's target.
    root = folder === undefined ? null : realpathSync.native(folder);
  }
  return root;
}

/** The path of a file that ships with Crestline, or `undefined` if it is not there. */
export function shippedFile(...segments: string[]): string | undefined {
  const folder = packageRoot();
  const path = folder === null ? undefined : join(folder, ...segments);
  return path !== undefined && existsSync(path) ? path : undefined;
}

export function shippedBytes(...segments: string[]): Uint8Array | undefined {
  const path = shippedFile(...segments);
  return path === undefined ? undefined : readFileSync(path);
}

/** The built form of `<job>.worker.ts`. Without it, callers do the work on their own thread. */
export function workerFile(job: string): string | undefined {
  return shippedFile("dist", `${job}.worker.mjs`);
}

function requireFromPackage(): NodeJS.Require {
  const folder = packageRoot();
  return folder === null ? requireHere : createRequire(join(folder, "package.json"));
}

/** Loads an addon or a package at run time, out of sight of a host's bundler. */
export function requireUnbundled<Exports>(specifier: string): Exports {
  return requireFromPackage()(specifier);
}

/** The same for a package that is an ES module. */
export function importUnbundled<Exports>(specifier: string): Promise<Exports> {
  const { href } = pathToFileURL(requireFromPackage().resolve(specifier));
  return import(/* webpackIgnore: true */ /* @vite-ignore */ href);
}
