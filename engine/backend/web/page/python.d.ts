// What the page uses of Python.

/** Bytes that stay in Python's memory. */
export interface Bytes {
  getBuffer(type: "u8"): { data: Uint8Array<ArrayBuffer>; release(): void };
  toJs(): Uint8Array<ArrayBuffer>;
}

export interface FileSystem {
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  isDir(mode: number): boolean;
  stat(path: string): { mode: number; size: number; ino: number; mtime: Date };
  readFile(path: string): Uint8Array;
  writeFile(path: string, data: Uint8Array): void;
  unlink(path: string): void;
}

export interface Pyodide {
  FS: FileSystem;
  pyimport(name: "game.cli.site"): {
    Site(page: object, saves: string, packs: string, query: string, awaitsGames: boolean): Site;
  };
  pyimport(name: "game.cli.site_packs"): {
    check_pack(name: string, data: Uint8Array, progress: (share: number) => void): Bytes;
  };
  pyimport(name: string): unknown;
}

/** engine/backend/web/window.py */
export interface GameWindow {
  on_key(code: string, pressed: boolean, hasAlt: boolean): boolean;
  on_named_key(name: string, pressed: boolean): void;
  on_layout(layout: [string, string][]): void;
  on_pointer(x: number, y: number, button?: number, pressed?: boolean): void;
  on_pad(pad: number, ...axesAndButtons: number[]): void;
  on_unplug(pad: number): void;
  on_activate(): void;
  on_deactivate(): void;
  on_hide(): void;
  on_show(): void;
  on_context_restored(): void;
  on_sounds_arrived(): void;
}

/** game/cli/site.py */
export interface Site {
  window: GameWindow;
  frame(seconds: number, width: number, height: number): void;
  on_games_arrived(): void;
  has_writes(): boolean;
  write(): void;
  shut_down(): void;
  notify(message: string): void;
  on_fullscreen(isOn: boolean): void;
  link(): string;
  save_replay(): void;
  export_saves(): void;
  import_saves(data: Uint8Array): boolean;
  open_file(name: string, data: Uint8Array): void;
}
