// Downloads the bundles of game/studio/web/bundles.py, keeps them for the next visit, and starts Python.

/** @import { FileSystem, Pyodide } from "./python.js" */
/** @typedef {{url: string, size: number}} Bundle */
/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */

export const APP = "/app";

export class Downloads {
  /** @param {Bundle[]} bundles All of this version's. Any other leaves the cache. */
  constructor(bundles) {
    const current = new Set(bundles.map((each) => new URL(each.url, location.href).href));
    this.cache = (async () => {
      const cache = await caches.open(`invaders ${new URL(".", location.href).pathname}`);
      for (const request of await cache.keys()) {
        if (!current.has(request.url)) await cache.delete(request);
      }
      return cache;
    })().catch(() => undefined);
  }

  /**
   * @param {Bundle} bundle
   * @param {(bytes: number) => void} onProgress
   * @returns {Promise<Files>}
   */
  async get(bundle, onProgress = () => {}) {
    const cache = await this.cache;
    const kept = await cache?.match(bundle.url);
    const response = kept ?? (await fetch(bundle.url));
    if (!response.ok || !response.body) throw new Error(`${bundle.url}: ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        onProgress(chunk.length);
        stream.enqueue(chunk);
      },
    });
    const packed = await new Response(response.body.pipeThrough(counter)).blob();
    const data = await new Response(
      packed.stream().pipeThrough(new DecompressionStream("gzip")),
    ).arrayBuffer();
    // With no room for it, the next visit downloads it again.
    if (!kept) await cache?.put(bundle.url, new Response(packed)).catch(() => {});
    return unpack(data);
  }
}

/** @param {ArrayBuffer} data */
function unpack(data) {
  let start = 4 + new DataView(data).getUint32(0, true);
  /** @type {Files} */
  const files = new Map();
  for (const [name, size] of JSON.parse(new TextDecoder().decode(data.slice(4, start)))) {
    files.set(name, new Uint8Array(data, start, size));
    start += size;
  }
  return files;
}

/**
 * @param {FileSystem} system
 * @param {string} path
 * @param {Uint8Array} data
 */
export function writeFile(system, path, data) {
  system.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  system.writeFile(path, data);
}

/**
 * @param {FileSystem} system
 * @param {Files} files
 */
export function install(system, files) {
  for (const [name, data] of files) writeFile(system, `${APP}/${name}`, data);
}

/**
 * @param {Files} files
 * @returns {Promise<Pyodide>}
 */
export async function startPython(files) {
  /** @type {(name: string, type?: string) => string} */
  const address = (name, type) => URL.createObjectURL(new Blob([files.get(name) ?? ""], { type }));
  const { loadPyodide } = await import(address("pyodide.mjs", "text/javascript"));
  const machine = await import(address("pyodide.asm.mjs", "text/javascript"));
  return loadPyodide({
    // Pyodide fetches its WebAssembly from this and a file name, which here falls in the fragment.
    indexURL: `${address("pyodide.asm.wasm", "application/wasm")}#`,
    stdLibURL: address("python_stdlib.zip"),
    lockFileContents: new TextDecoder().decode(files.get("pyodide-lock.json")),
    createPyodideModule: machine.default,
    packageBaseUrl: "./",
    env: { PYTHONPATH: APP },
    fsInit: (/** @type {FileSystem} */ system) => system.mkdirTree(APP),
  });
}
