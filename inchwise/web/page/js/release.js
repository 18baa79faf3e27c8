// What the static app is made of. With a server there is none, and the engine is reached by HTTP.

/**
 * @typedef {object} Release
 * @property {string} version
 * @property {Record<string, {path: string, size: number}>} files of the engine
 * @property {string[]} slow the routes that search or print
 * @property {Record<string, string>} onDemand the file that has each module that is not loaded at the start
 */

export const release = /** @type {Release | null} */ (null /* inchwise site */);

/** The folder that the page was served from. */
export const HOME = new URL(".", location.href).href;
