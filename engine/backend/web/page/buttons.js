// The page's own buttons, and files that are dropped on it.

import { element } from "./touch.js";

/** @import { Page } from "./main.js" */
/** @import { Site } from "./python.js" */
/** @import { Saves } from "./storage.js" */

const MOST_BYTES = 500_000_000;

/** @type {(page: Page, site: Site, saves: Saves, games: Promise<void>) => void} */
export function connectButtons(page, site, saves, games) {
  const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));

  /** @type {(file: File, use: (data: Uint8Array) => void) => Promise<void>} */
  async function read(file, use) {
    const data = file.size > MOST_BYTES ? undefined : await file.arrayBuffer().catch(() => undefined);
    if (data) use(new Uint8Array(data));
    else site.notify("That file is too large, or cannot be read.");
  }

  /** @param {File} file A replay or a pack, which may be of any game. */
  const open = (file) => games.then(() => read(file, (data) => site.open_file(file.name, data)));

  /** @param {File} file */
  const importSaves = (file) =>
    read(file, async (data) => {
      if (!confirm("Replace the scores, medals and settings here with those in the file?")) return;
      if (!site.import_saves(data)) return;
      page.end("closed", "The saves are imported.");
      await saves.sync();
      if (saves.problem) page.end("closed", `This browser cannot keep the saves: ${saves.problem}.`);
      else location.reload();
    });

  const actions = {
    fullscreen: () => page.setFullscreen(!document.fullscreenElement),
    more: () => {
      site.window.on_deactivate();
      dialog.showModal();
    },
    link: async () => {
      const address = new URL(location.href);
      address.search = site.link();
      if (await page.copy(address.href)) site.notify("The link is on the clipboard.");
    },
    replay: () => site.save_replay(),
    open: () => choose(open),
    export: () => site.export_saves(),
    import: () => choose(importSaves),
    close: () => {},
  };
  for (const [id, action] of Object.entries(actions)) {
    element(id).onclick = () => {
      dialog.close();
      element(id).blur();
      action();
    };
  }
  dialog.onclose = () => {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    site.window.on_activate();
  };
  element("fullscreen").hidden = !document.fullscreenEnabled;
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    for (const file of [...(event.dataTransfer?.files ?? [])]) await open(file);
  });
}

/** @param {(file: File) => void} use */
function choose(use) {
  const input = document.createElement("input");
  input.type = "file";
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  input.click();
}
