// One copy of the engine, which takes requests in turn and is replaced if it hangs or fails.
// The engine remembers nothing, so nothing is lost with it.

import { release } from "../release.js";
import { update } from "../state.js";
import { addressOf, download, forgetDownloads } from "./downloads.js";
import { ownScript } from "./own-scripts.js";

export const ARCHIVES = ["python.bin", "libraries.bin", "inchwise.bin"];
const SECONDS_TO_START = 120;
const REST_AFTER_FAILING_MS = 5000;

/** @typedef {{status: number, type: string, content: BodyInit, lacks?: string}} Reply */

class TookTooLong extends Error {}

/** @param {Worker} worker @param {object} message @param {number} patience in seconds @returns {Promise<any>} */
function exchange(worker, message, patience) {
  let clock = 0;
  return new Promise((resolve, reject) => {
    // Ticks are counted, so that time with the phone asleep is not.
    let ticks = 0;
    clock = setInterval(() => ++ticks >= patience && reject(new TookTooLong()), 1000);
    worker.onerror = (event) => reject(new Error(event.message));
    worker.onmessage = ({ data }) =>
      data.failure ? reject(new Error(data.failure)) : resolve(data.reply);
    worker.postMessage(message);
  }).finally(() => clearInterval(clock));
}

async function startWorker() {
  const archives = await Promise.all(ARCHIVES.map(download));
  const scripts = ["pyodide.js", "pyodide.asm.js"].map(addressOf);
  const worker = new Worker(ownScript("python-worker.js", import.meta.url), { type: "module" });
  try {
    await exchange(worker, { scripts, archives }, SECONDS_TO_START);
    update({ cannotStart: false });
    return worker;
  } catch (error) {
    worker.terminate();
    console.error(error);
    forgetDownloads();
    update({ cannotStart: true });
    await new Promise((resolve) => setTimeout(resolve, REST_AFTER_FAILING_MS));
    throw error;
  }
}

/** As the server would give it. @param {string} fault @returns {Reply} */
function refusal(fault) {
  return { status: 500, type: "application/json", content: JSON.stringify({ faults: [fault] }) };
}

/** @param {string} cause */
const stopped = (cause) => refusal(`${cause} Inchwise has restarted, and no game is lost.`);

export class Lane {
  /** @type {ReturnType<typeof startWorker> | null} */
  #engine = null;
  /** @type {Promise<unknown>} */
  #line = Promise.resolve();
  #patience;

  /** @param {number} patience seconds of work for one request */
  constructor(patience) {
    this.#patience = patience;
  }

  start() {
    if (!this.#engine) {
      this.#engine = startWorker();
      this.#engine.catch(() => {
        this.#engine = null;
      });
    }
    return this.#engine;
  }

  /** Once the work in hand is done. The next request starts it again. */
  stop() {
    this.#line = this.#line.then(async () => {
      const worker = await this.#engine?.catch(() => null);
      worker?.terminate();
      this.#engine = null;
    });
  }

  /**
   * Rejects if the engine cannot be fetched or started.
   * @param {string} route
   * @param {string} text
   * @param {Blob} [archive] to load first
   * @returns {Promise<Response>}
   */
  async send(route, text, archive) {
    const running = this.#line.then(() => this.#run({ route, text, archive }));
    this.#line = running.catch(() => {});
    let reply = await running;
    if (reply.lacks) {
      // Such as matplotlib. Other requests go by while it is fetched.
      const wanted = release?.onDemand[reply.lacks];
      if (wanted && !archive) return this.send(route, text, await download(wanted));
      reply = refusal(`Inchwise has a bug here: it was built without ${reply.lacks}.`);
    }
    const { status, type, content } = reply;
    return new Response(content, { status, headers: { "Content-Type": type } });
  }

  /** @param {object} request @returns {Promise<Reply>} */
  async #run(request, isFirstTry = true) {
    const worker = await this.start();
    try {
      return await exchange(worker, request, this.#patience);
    } catch (error) {
      worker.terminate();
      this.#engine = null;
      this.start();
      if (error instanceof TookTooLong) return stopped(`That took over ${this.#patience} seconds.`);
      console.error(error);
      // Earlier work may be what used up its memory.
      if (isFirstTry) return this.#run(request, false);
      return stopped("That needed too much memory, or met a bug.");
    }
  }
}
