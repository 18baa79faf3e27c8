// The engine's last answers, to show while the static app's engine starts. They are shown only
// for the very question that they answered, and only by the version that gave them.

/** @import {Answers} from "../answers.js" */
import { release } from "../release.js";

const KEY = "inchwise-last-view";

/** @param {object} question */
const keyFor = (question) => JSON.stringify([release?.version, question]);

/** @param {object} question @param {Answers} answers */
export function rememberView(question, answers) {
  try {
    if (release) localStorage.setItem(KEY, JSON.stringify({ key: keyFor(question), answers }));
  } catch {
    // With no room for it, the next visit only waits for the engine.
  }
}

/** @param {object} question @returns {Answers | null} */
export function rememberedView(question) {
  try {
    const { key, answers } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return key === keyFor(question) ? answers : null;
  } catch {
    return null;
  }
}
