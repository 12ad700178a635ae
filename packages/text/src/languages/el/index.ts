import type { Definition } from "../language.ts";

export default {
  titles: "κ",
  claims: { negation: "δεν μη μην όχι χωρίς" },
  leaningOpener: /^(?:αυτός|αυτή|αυτό|αυτοί|αλλά|και|ωστόσο|επίσης|όμως)(?![^\s,:;'’])/i,
} satisfies Definition;
