// Mirrors Python's folder of saves in IndexedDB.
//
// A transaction is the lock between tabs. In each, the page takes in what other tabs have saved, lets Python
// write its changes over that, and stores the result. A record's key is its path and a random version.

import { writeFile } from "./loader.js";

/** @import { FileSystem } from "./python.js" */

export const SAVES = "/saves";
const STORE = "files";

export class Saves {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Map<string, {version: number, stamp: string}>} What is stored, as this tab last saw it. */
  #known = new Map();
  /** How the folder was when storing it failed. It is not tried again until it changes. */
  #failedAt = "";
  #system;
  #name;
  #tabs;
  /** Why saving fails, if it does. */
  problem = "";
  /** Lets Python write what it has waiting. */
  write = () => {};

  /**
   * @param {FileSystem} system
   * @param {string} name The game's. Each has a database of its own.
   */
  constructor(system, name) {
    this.#system = system;
    this.#name = `invaders ${name}`;
    this.#tabs = new BroadcastChannel(this.#name);
    this.#tabs.onmessage = () => this.sync();
    system.mkdirTree(SAVES);
  }

  async open() {
    try {
      const request = indexedDB.open(this.#name);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      this.#database = await result(request);
    } catch {
      this.problem = "this browser forbids it";
    }
    await this.sync();
  }

  get hasChanges() {
    const stamps = this.#stamps();
    return this.#changed(stamps).length > 0 && this.#failedAt !== [...stamps].join();
  }

  /** @param {boolean} isLeaving Then there is no time to read first. */
  async sync(isLeaving = false) {
    if (!this.#database) return this.write();
    try {
      const transaction = this.#database.transaction(STORE, "readwrite");
      const ended = new Promise((resolve) => {
        transaction.oncomplete = transaction.onabort = resolve;
      });
      const store = transaction.objectStore(STORE);
      if (!isLeaving) await this.#pull(store);
      this.write();
      const stored = this.#push(store);
      transaction.commit();
      if ((await ended).type === "abort") throw transaction.error;
      for (const [path, entry] of stored) {
        if (entry) this.#known.set(path, entry);
        else this.#known.delete(path);
      }
      if (stored.size) this.#tabs.postMessage("saved");
    } catch (cause) {
      this.write();
      this.#failedAt = [...this.#stamps()].join();
      const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
      this.problem = isFull ? "its storage is full" : "its storage has failed";
    }
  }

  /** @param {IDBObjectStore} store */
  async #pull(store) {
    const keys = /** @type {[string, number][]} */ (await result(store.getAllKeys()));
    const newer = keys.filter(([path, version]) => this.#known.get(path)?.version !== version);
    const contents = await Promise.all(newer.map((key) => result(store.get(key))));
    const own = new Set(this.#changed(this.#stamps()));
    for (const [index, [path, version]] of newer.entries()) {
      if (own.has(path)) continue;
      writeFile(this.#system, path, contents[index]);
      this.#known.set(path, { version, stamp: this.#stamp(path) });
    }
    const paths = new Set(keys.map(([path]) => path));
    for (const path of this.#known.keys()) {
      if (paths.has(path) || own.has(path)) continue;
      this.#system.unlink(path);
      this.#known.delete(path);
    }
  }

  /** @param {IDBObjectStore} store */
  #push(store) {
    const stamps = this.#stamps();
    /** @type {Map<string, {version: number, stamp: string} | undefined>} */
    const stored = new Map();
    try {
      for (const path of this.#changed(stamps)) {
        const stamp = stamps.get(path);
        const version = Math.random();
        store.delete(IDBKeyRange.bound([path, 0], [path, 1]));
        if (stamp) store.put(this.#system.readFile(path), [path, version]);
        stored.set(path, stamp ? { version, stamp } : undefined);
      }
    } catch (cause) {
      store.transaction.abort();
      throw cause;
    }
    return stored;
  }

  /** @param {Map<string, string>} stamps */
  #changed(stamps) {
    const paths = new Set([...stamps.keys(), ...this.#known.keys()]);
    return [...paths].filter((path) => stamps.get(path) !== this.#known.get(path)?.stamp);
  }

  /** @type {(folder?: string, stamps?: Map<string, string>) => Map<string, string>} */
  #stamps(folder = SAVES, stamps = new Map()) {
    for (const name of this.#system.readdir(folder)) {
      const path = `${folder}/${name}`;
      if (name.startsWith(".")) continue;
      if (this.#system.isDir(this.#system.stat(path).mode)) this.#stamps(path, stamps);
      else stamps.set(path, this.#stamp(path));
    }
    return stamps;
  }

  /** @param {string} path */
  #stamp(path) {
    const { ino, size, mtime } = this.#system.stat(path);
    return `${ino} ${size} ${mtime.getTime()}`;
  }
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
