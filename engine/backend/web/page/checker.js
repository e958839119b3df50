// A worker with a Python of its own, which checks a pack while the page goes on drawing.

import { install, startPython } from "./loader.js";

self.onmessage = async ({ data: { bundles, name, pack } }) => {
  try {
    const [pyodide, ...others] = bundles;
    const python = await startPython(pyodide);
    for (const files of others) install(python.FS, files);
    const { check_pack } = python.pyimport("game.cli.site_packs");
    const result = check_pack(name, pack, (share) => postMessage({ share })).toJs();
    postMessage({ isDone: true, result });
  } catch (cause) {
    console.error(cause);
    postMessage({ isDone: true });
  }
};
