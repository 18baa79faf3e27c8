// The page's policy lets no string become a worker's script, except through this.

const policy = Reflect.get(window, "trustedTypes")?.createPolicy("own-scripts", {
  createScriptURL: (/** @type {string} */ address) => address,
});

/** @param {string} path @param {string} base @returns {string} */
export function ownScript(path, base) {
  const { href } = new URL(path, base);
  return policy?.createScriptURL(href) ?? href;
}
