// Replaces each source that job.json lists, in the working folder, with its bytecode.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL(join(process.argv[2], "pyodide.mjs")).href);
const python = await loadPyodide();
const { level, names } = JSON.parse(readFileSync("job.json", "utf8"));
const compiler = python.pyimport("py_compile");
const options = {
  doraise: true,
  optimize: level,
  invalidation_mode: compiler.PycInvalidationMode.UNCHECKED_HASH,
};
for (const [file, name] of Object.entries(names)) {
  python.FS.writeFile("/source", readFileSync(file));
  try {
    compiler.compile.callKwargs("/source", "/bytecode", name, options);
  } catch (problem) {
    console.error(problem.message);
    process.exit(1);
  }
  writeFileSync(file, python.FS.readFile("/bytecode"));
}
