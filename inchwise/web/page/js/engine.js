// Reaching the engine, which decides every rule and remembers nothing.

/** @import {RefusalView, Replies} from "./replies.js" */
import { sendToOwnEngine } from "./app/own-engine.js";
import { release } from "./release.js";

/** The engine answered no. Asking again would not help. */
export class Refusal extends Error {
  /** @param {RefusalView} refusal */
  constructor({ faults, plain = faults }) {
    super(plain.join("\n"));
    this.faults = plain.map((fault) => fault.charAt(0).toUpperCase() + fault.slice(1));
  }
}

/** The engine broke down over this request. Nothing need be wrong with the game. */
export class Breakdown extends Refusal {}

/** The engine did not answer. */
export class NoConnection extends Error {}

const [BROKEN, BUSY] = [500, 503];
// The server stops any work after 20 seconds.
const PATIENCE_MS = 30_000;

/** @param {string} route @param {string} body */
function sendToServer(route, body) {
  const headers = { "Content-Type": "application/json" };
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return fetch(`api/${route}`, { method: "POST", headers, body, signal });
}

const send = release ? sendToOwnEngine : sendToServer;

/**
 * The one way to the engine. Throws a Refusal or NoConnection.
 * @template T
 * @param {string} route
 * @param {object} body
 * @param {(response: Response) => Promise<T>} read
 */
export async function request(route, body, read) {
  let refusal;
  try {
    const response = await send(route, JSON.stringify(body));
    if (response.ok) return await read(response);
    const Kind = response.status === BROKEN ? Breakdown : Refusal;
    refusal = response.status === BUSY ? null : new Kind(await response.json());
  } catch {}
  throw refusal ?? new NoConnection();
}

/**
 * @template {keyof Replies} R
 * @param {R} route
 * @param {object} body
 * @returns {Promise<Replies[R]>}
 */
export function ask(route, body) {
  return request(route, body, (response) => response.json());
}

/** What went wrong, in words. @param {unknown} error */
export function faultsOf(error) {
  if (error instanceof Refusal) return error.faults;
  if (error instanceof NoConnection) return ["There is no connection."];
  throw error;
}

/** The wait before asking again. */
export function pause() {
  return new Promise((resolve) => setTimeout(resolve, 1500));
}
