// Flags that several commands take.

export const KNOWLEDGE_OPTION = { knowledge: { type: "string", multiple: true } } as const;
export const BASE_OPTION = { base: { type: "string" } } as const;
