#!/usr/bin/env node
import module from "node:module";

// Node has a compile cache from 22.8. It serves only what is imported afterwards.
(module as { enableCompileCache?(): unknown }).enableCompileCache?.();
await import("./main.ts");
