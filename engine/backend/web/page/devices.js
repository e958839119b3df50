// Passes the keyboard, the mouse, taps on the picture and gamepads to the game.

/** @import { GameWindow } from "./python.js" */

const PIXELS_A_NOTCH = 50;

/** @type {(game: GameWindow, canvas: HTMLCanvasElement) => void} */
export function listen(game, canvas) {
  addEventListener("keydown", (event) => {
    if (event.target !== document.body) return;
    const isKnown = game.on_key(event.code, true, event.altKey);
    // The browser keeps its shortcuts, and Tab leads to the page's buttons.
    if (isKnown && !event.ctrlKey && !event.metaKey && event.code !== "Tab") event.preventDefault();
  });
  addEventListener("keyup", (event) => game.on_key(event.code, false, false));
  // Only Chromium has it, and not in a frame from another host.
  Reflect.get(navigator, "keyboard")
    ?.getLayoutMap?.()
    .then((/** @type {Map<string, string>} */ layout) => game.on_layout([...layout]))
    .catch(() => {});

  /** @type {(event: MouseEvent) => [number, number]} */
  const place = (event) => [
    (event.offsetX * canvas.width) / canvas.clientWidth,
    (event.offsetY * canvas.height) / canvas.clientHeight,
  ];
  /** @type {Set<number>} */
  const down = new Set();
  /** @param {PointerEvent} event A second button of a mouse comes as a move. */
  const onPointer = (event) => {
    if (!event.isPrimary) return;
    game.on_pointer(...place(event));
    for (const [button, bit] of [1, 4, 2].entries()) {
      const pressed = (event.buttons & bit) > 0;
      if (pressed === down.has(button)) continue;
      if (pressed) down.add(button);
      else down.delete(button);
      game.on_pointer(...place(event), button, pressed);
    }
  };
  canvas.onpointermove = canvas.onpointerup = canvas.onpointercancel = onPointer;
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    onPointer(event);
  };
  document.oncontextmenu = (event) => event.preventDefault();
  let scrolled = 0;
  canvas.onwheel = (event) => {
    event.preventDefault();
    scrolled += event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_A_NOTCH);
    if (Math.abs(scrolled) < PIXELS_A_NOTCH) return;
    for (const pressed of [true, false]) game.on_named_key(scrolled < 0 ? "wheel_up" : "wheel_down", pressed);
    scrolled = 0;
  };
}

/** @type {Map<number, string>} */
const pads = new Map();

/** @param {GameWindow} game Pads have no events for their buttons, so call this in every frame. */
export function pollPads(game) {
  const unplugged = new Set(pads.keys());
  for (const pad of connectedPads()) {
    if (!pad) continue;
    const state = [pad.axes[0] ?? 0, pad.axes[1] ?? 0, ...pad.buttons.map((button) => button.value)];
    if (pads.get(pad.index) !== state.join()) game.on_pad(pad.index, ...state);
    pads.set(pad.index, state.join());
    unplugged.delete(pad.index);
  }
  for (const index of unplugged) {
    pads.delete(index);
    game.on_unplug(index);
  }
}

function connectedPads() {
  try {
    return navigator.getGamepads();
  } catch {
    // A frame may not be allowed them.
    return [];
  }
}
