// Starts the game, and gives it frames and the page's events. Every rule is in Python.

import { connectButtons } from "./buttons.js";
import { listen, pollPads } from "./devices.js";
import { Graphics } from "./graphics.js";
import { APP, Downloads, install, startPython } from "./loader.js";
import { Sound } from "./sound.js";
import { SAVES, Saves } from "./storage.js";
import { element, TouchControls } from "./touch.js";

/** @import { Bundle } from "./loader.js" */
/** @import { Bytes, Pyodide, Site } from "./python.js" */

/** @type {{name: string, python: Bundle, first: Bundle[], games: Bundle[], later: Bundle[]}} */
const settings = JSON.parse(document.body.dataset.settings ?? "");
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const MILLISECONDS_BETWEEN_SAVES = 500;
const MILLISECONDS_BETWEEN_TRIES = 5000;
// The progress bar's share for the download. The rest is for starting.
const DOWNLOADED = 0.7;

/** @type {(state: string, message?: string) => void} */
function showState(state, message = "") {
  document.body.dataset.state = state;
  element("message").textContent = message;
}

const isReady = () => document.body.dataset.state === "ready";

/** What Python calls. */
export class Page {
  sound = new Sound();
  touch = new TouchControls();
  end = showState;
  /** @type {(isOn: boolean) => void} */
  onFullscreen = () => {};

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {Downloads} downloads
   */
  constructor(gl, downloads) {
    this.graphics = new Graphics(gl);
    this.downloads = downloads;
  }

  /**
   * @param {string} name
   * @param {Bytes} data
   * @returns {{share: number, isDone: boolean, result?: Uint8Array}} It changes as the worker goes on.
   */
  checkPack(name, data) {
    const check = { share: 0, isDone: false, result: undefined };
    const pack = data.toJs();
    const worker = new Worker(new URL("checker.js", import.meta.url), { type: "module" });
    const end = () => {
      check.isDone = true;
      worker.terminate();
    };
    worker.onerror = end;
    worker.onmessage = (message) => Object.assign(check, message.data).isDone && end();
    const needed = [settings.python, ...settings.first, ...settings.games];
    Promise.all(needed.map((bundle) => this.downloads.get(bundle)))
      .then((bundles) => {
        const buffers = bundles.map((files) => [...files.values()][0].buffer);
        worker.postMessage({ bundles, name, pack }, [...buffers, pack.buffer]);
      })
      .catch(end);
    return check;
  }

  /** @param {string} layout */
  showControls(layout) {
    this.touch.show(JSON.parse(layout));
  }

  /** @param {boolean} isOn */
  async setFullscreen(isOn) {
    if (isOn === Boolean(document.fullscreenElement)) return;
    try {
      await (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      this.onFullscreen(!isOn);
    }
  }

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      prompt("Copy this:", text);
      return false;
    }
  }

  /** @type {(name: string, data: Bytes) => void} */
  download(name, data) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([data.toJs()], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
  }
}

/** @type {(share: number, message: string) => Promise<void>} Waits until it has been painted. */
function showProgress(share, message) {
  document.querySelector("progress")?.setAttribute("value", String(share));
  showState("loading", message);
  return new Promise((resolve) => setTimeout(resolve));
}

/** @param {Downloads} downloads */
async function load(downloads) {
  const total = [settings.python, ...settings.first].reduce((sum, each) => sum + each.size, 0);
  const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
  let done = 0;
  const count = (/** @type {number} */ bytes) => {
    done += bytes;
    if (document.body.dataset.state !== "loading") return;
    showProgress((DOWNLOADED * done) / total, `${megabytes(done)} of ${megabytes(total)} MB`);
  };
  const [python, ...bundles] = await Promise.all([
    downloads.get(settings.python, count).then(startPython),
    ...settings.first.map((bundle) => downloads.get(bundle, count)),
  ]);
  await showProgress(0.8, "Starting");
  for (const files of bundles) install(python.FS, files);
  python.pyimport("engine");
  await showProgress(0.9, "Starting");
  return python;
}

/** @type {(downloads: Downloads, python: Pyodide, bundles: Bundle[], onEach?: () => void) => Promise<void>} */
async function loadLater(downloads, python, bundles, onEach) {
  const waiting = [...bundles];
  for (let bundle = waiting.shift(); bundle; bundle = waiting.shift()) {
    try {
      install(python.FS, await downloads.get(bundle));
      onEach?.();
    } catch {
      waiting.push(bundle);
      await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_BETWEEN_TRIES));
    }
  }
}

/** @type {(site: Site, saves: Saves) => void} */
function keepSaving(site, saves) {
  saves.write = () => site.write();
  let isTold = false;
  async function save() {
    if (site.has_writes() || saves.hasChanges) await saves.sync();
    if (saves.problem && !isTold) {
      isTold = true;
      site.notify(`Cannot save here: ${saves.problem}. Play goes on, and you can export the saves.`);
    }
    setTimeout(save, MILLISECONDS_BETWEEN_SAVES);
  }
  save();
  document.addEventListener("visibilitychange", () => saves.sync(document.hidden));
  addEventListener("pagehide", () => {
    // Saves that were just imported must not be written over.
    if (isReady()) site.shut_down();
    saves.sync(true);
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

/** @type {(page: Page, site: Site) => void} */
function followPage(page, site) {
  const game = site.window;
  listen(game, canvas);
  page.touch.onKey = (key, pressed) => game.on_named_key(key, pressed);
  page.onFullscreen = (isOn) => site.on_fullscreen(isOn);
  document.addEventListener("fullscreenchange", () => page.onFullscreen(Boolean(document.fullscreenElement)));
  for (const name of ["keydown", "pointerup"]) addEventListener(name, () => page.sound.wake());
  addEventListener("blur", () => game.on_deactivate());
  addEventListener("focus", () => game.on_activate());
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) {
      game.on_hide();
      page.sound.sleep();
    } else {
      game.on_show();
      game.on_activate();
      if (page.sound.context) page.sound.wake();
    }
  });
  canvas.addEventListener("webglcontextlost", (event) => {
    // Without this, it is never restored.
    event.preventDefault();
    game.on_hide();
  });
  canvas.addEventListener("webglcontextrestored", () => {
    page.graphics.reset();
    game.on_context_restored();
    game.on_activate();
  });
}

/** @param {Site} site */
function runFrames(site) {
  const game = site.window;
  let size = [canvas.clientWidth, canvas.clientHeight];
  // One pixel of the canvas for each of the screen's. Safari does not tell the exact number.
  new ResizeObserver(([{ devicePixelContentBoxSize, contentRect }]) => {
    const exact = devicePixelContentBoxSize?.[0];
    const near = [contentRect.width, contentRect.height].map((side) => Math.round(side * devicePixelRatio));
    size = exact && Math.abs(exact.inlineSize - near[0]) < 2 ? [exact.inlineSize, exact.blockSize] : near;
  }).observe(canvas);
  showState("ready");
  /** @param {number} milliseconds */
  function frame(milliseconds) {
    if (!isReady()) return;
    const [width, height] = size.map((side) => Math.max(1, side));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pollPads(game);
    site.frame(milliseconds / 1000, width, height);
    requestAnimationFrame(frame);
  }
  frame(performance.now());
}

async function main() {
  element("again").onclick = () => location.reload();
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!gl || !globalThis.WebAssembly || !globalThis.DecompressionStream) {
    const lacking = gl ? "a newer browser" : "WebGL 2, which this browser lacks or has turned off";
    return showState("unsupported", `This game needs ${lacking}.`);
  }
  const downloads = new Downloads([settings.python, ...settings.first, ...settings.games, ...settings.later]);
  const page = new Page(gl, downloads);
  const python = await load(downloads);
  const saves = new Saves(python.FS, settings.name);
  await saves.open();
  const awaitsGames = settings.games.length > 0;
  const site = python
    .pyimport("game.cli.site")
    .Site(page, SAVES, `${APP}/own`, location.search.slice(1), awaitsGames);
  // For the browser's console, and for tests.
  Object.assign(globalThis, { invaders: { python, site, page, saves } });
  keepSaving(site, saves);
  followPage(page, site);
  runFrames(site);
  const games = loadLater(downloads, python, settings.games).then(() => {
    if (awaitsGames) site.on_games_arrived();
  });
  connectButtons(page, site, saves, games);
  games.then(async () => {
    await loadLater(downloads, python, settings.later, () => site.window.on_sounds_arrived());
    document.body.dataset.sounds = "ready";
  });
}

main().catch((cause) => {
  console.error(cause);
  showState("failed", `The game could not start. ${String(cause).trim().split("\n").at(-1)}`);
});
