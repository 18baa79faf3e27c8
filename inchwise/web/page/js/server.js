// Talking to the server, which decides every rule and remembers nothing.

/** The server answered no. Asking again would not help. */
export class Refusal extends Error {
  /** @param {string[]} faults */
  constructor(faults) {
    super(faults.join("\n"));
    this.faults = faults;
  }
}

const BUSY = 503;
const PATIENCE_MS = 60_000;

/**
 * Throws a Refusal, or any other error when the server is out of reach for now.
 * @param {string} route
 * @param {object} body
 */
export async function request(route, body) {
  const response = await fetch(`api/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (response.status === BUSY) throw new Error("the server is busy");
  if (!response.ok) throw new Refusal((await response.json()).faults);
  return response;
}

/** @param {string} route @param {object} body */
export async function ask(route, body) {
  return (await request(route, body)).json();
}

/** What went wrong, in words. @param {unknown} error */
export function faultsOf(error) {
  return error instanceof Refusal ? error.faults : ["The server is out of reach."];
}

/** The wait before asking again. */
export function pause() {
  return new Promise((resolve) => setTimeout(resolve, 1500));
}
