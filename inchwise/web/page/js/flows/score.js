/** @type {import("../types.js").Flow} */
export const score = { label: "Score", icon: "flag", panel: () => [] };
