// Web Audio for engine/backend/web/mixer.py.

/** @import { Bytes } from "./python.js" */
/** @typedef {{buffer: Promise<AudioBuffer | undefined>}} Clip */

// How long a change of loudness takes, so that it does not click.
const GLIDE_SECONDS = 0.01;

export class Sound {
  /** @type {AudioContext | undefined} */
  context;

  get isRunning() {
    return this.context?.state === "running";
  }

  /** Call it for a key or a tap. */
  wake() {
    if (!globalThis.AudioContext) return;
    this.context ??= new AudioContext();
    if (!this.isRunning) this.context.resume().catch(() => {});
  }

  sleep() {
    this.context?.suspend().catch(() => {});
  }

  /** @type {(file: Bytes) => Clip} */
  decode(file) {
    const context = /** @type {AudioContext} */ (this.context);
    const failed = (/** @type {unknown} */ cause) => void console.warn("A sound cannot be decoded.", cause);
    return { buffer: context.decodeAudioData(file.toJs().buffer).catch(failed) };
  }

  /** @type {(pitch: number, left: number, right: number) => Player} */
  player(pitch, left, right) {
    return new Player(/** @type {AudioContext} */ (this.context), pitch, [left, right]);
  }
}

/** One sound, or a track and its layers in step. */
class Player {
  playing = false;
  /** @type {true | undefined} Until it has ended. */
  source = true;
  /** @type {{clip: Clip, gain: GainNode, level: number, start: number, end: number}[]} */
  #parts = [];
  /** @type {AudioBufferSourceNode[]} */
  #nodes = [];
  #volume = 0;
  #played = 0;
  #startedAt = 0;
  #context;
  #pitch;
  #input;
  #output;

  /**
   * @param {AudioContext} context
   * @param {number} pitch
   * @param {number[]} sides The left and the right gain.
   */
  constructor(context, pitch, sides) {
    this.#context = context;
    this.#pitch = pitch;
    this.#input = new GainNode(context, { gain: 0, channelCount: 2, channelCountMode: "explicit" });
    this.#output = new ChannelMergerNode(context, { numberOfInputs: 2 });
    const splitter = this.#input.connect(new ChannelSplitterNode(context, { numberOfOutputs: 2 }));
    for (const [side, gain] of sides.entries()) {
      splitter.connect(new GainNode(context, { gain }), side).connect(this.#output, 0, side);
    }
    this.#output.connect(context.destination);
  }

  get volume() {
    return this.#volume;
  }

  set volume(volume) {
    this.#volume = volume;
    this.#set(this.#input, volume);
  }

  /** @type {(clip: Clip, start?: number, end?: number) => void} With an end, it loops. */
  add(clip, start = 0, end = 0) {
    const gain = new GainNode(this.#context);
    gain.connect(this.#input);
    this.#parts.push({ clip, gain, level: 1, start, end });
  }

  /** @type {(number: number, level: number) => void} */
  setGain(number, level) {
    const part = this.#parts[number];
    if (part.level !== level) this.#set(part.gain, level);
    part.level = level;
  }

  play() {
    this.playing = true;
    Promise.all(this.#parts.map((part) => part.clip.buffer)).then((buffers) => this.#start(buffers));
  }

  pause() {
    this.playing = false;
    if (this.#nodes.length) this.#played += (this.#context.currentTime - this.#startedAt) * this.#pitch;
    for (const node of this.#nodes.splice(0)) {
      node.onended = null;
      node.stop();
    }
  }

  delete() {
    this.#output.disconnect();
  }

  /** @param {(AudioBuffer | undefined)[]} buffers */
  #start(buffers) {
    if (!this.playing || this.#nodes.length) return;
    if (!buffers[0]) this.source = undefined;
    // Layers start a moment ahead, so that all of them start on the same sample.
    this.#startedAt = this.#context.currentTime + (buffers.length > 1 ? 0.05 : 0);
    for (const [index, { gain, start, end }] of this.#parts.entries()) {
      const loop = { loop: end > 0, loopStart: start, loopEnd: end };
      const node = new AudioBufferSourceNode(this.#context, { buffer: buffers[index], ...loop });
      node.playbackRate.value = this.#pitch;
      node.onended = () => {
        this.source = undefined;
      };
      node.connect(gain);
      const hasLooped = loop.loop && this.#played > end;
      node.start(
        this.#startedAt,
        hasLooped ? start + ((this.#played - start) % (end - start)) : this.#played,
      );
      this.#nodes.push(node);
    }
  }

  /** @type {(node: GainNode, level: number) => void} */
  #set(node, level) {
    if (this.#nodes.length) node.gain.setTargetAtTime(level, this.#context.currentTime, GLIDE_SECONDS);
    else node.gain.value = level;
  }
}
