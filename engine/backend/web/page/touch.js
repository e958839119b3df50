// A stick and buttons for a touch screen. The game says which key each presses.

/** @typedef {[title: string, key: string]} Control */
/** @typedef {{ways: Record<string, string>, large: Control[], small: Control[]}} Layout */

// As shares of the stick's radius, and of how far it leans. The second makes eight equal directions.
const DEAD_ZONE = 0.25;
const DIAGONAL = Math.sin(Math.PI / 8);
const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export class TouchControls {
  /** @type {Layout["ways"]} */
  #ways = {};
  /** @type {Map<unknown, string>} The key that each way or button holds. */
  #held = new Map();
  /** @type {(key: string, pressed: boolean) => void} */
  onKey = () => {};

  constructor() {
    const show = (/** @type {boolean} */ isShown) => document.body.classList.toggle("has-touch", isShown);
    show(matchMedia("(pointer: coarse)").matches);
    // Not on the press: the picture would move under the finger.
    addEventListener("pointerup", (event) => event.pointerType === "touch" && show(true));
    const stick = element("stick");
    stick.onpointerdown = stick.onpointermove = (event) => {
      if (!event.buttons) return;
      stick.setPointerCapture(event.pointerId);
      const radius = stick.clientWidth / 2;
      this.#lean(event.offsetX / radius - 1, event.offsetY / radius - 1);
    };
    stick.onpointerup = stick.onpointercancel = () => this.#lean(0, 0);
  }

  /** @param {Layout} layout */
  show(layout) {
    this.#ways = layout.ways;
    for (const holder of this.#held.keys()) {
      if (holder instanceof HTMLElement) this.#hold(holder, "");
    }
    element("large").replaceChildren(...layout.large.map((control) => this.#button(control)));
    element("small").replaceChildren(...layout.small.map((control) => this.#button(control)));
  }

  /** @param {Control} control */
  #button([title, key]) {
    const button = document.createElement("button");
    button.textContent = title;
    button.tabIndex = -1;
    button.onpointerdown = (event) => {
      event.preventDefault();
      button.setPointerCapture(event.pointerId);
      button.classList.add("held");
      this.#hold(button, key);
    };
    button.onpointerup = button.onpointercancel = () => {
      button.classList.remove("held");
      this.#hold(button, "");
    };
    return button;
  }

  /** @type {(x: number, y: number) => void} */
  #lean(x, y) {
    const length = Math.hypot(x, y);
    const reach = 70 / Math.max(1, length);
    element("knob").style.translate = `${x * reach}% ${y * reach}%`;
    for (const [way, [across, down]] of Object.entries(WAYS)) {
      const isHeld = length > DEAD_ZONE && (x * across + y * down) / length > DIAGONAL;
      this.#hold(way, isHeld ? this.#ways[way] : "");
    }
  }

  /** @type {(holder: unknown, key: string) => void} With no key, it lets go. */
  #hold(holder, key) {
    const before = this.#held.get(holder);
    if (key && !before) {
      this.#held.set(holder, key);
      this.onKey(key, true);
    } else if (before && !key) {
      this.#held.delete(holder);
      this.onKey(before, false);
    }
  }
}
