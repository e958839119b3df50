// WebGL 2 for engine/backend/web/renderer.py, which numbers the textures. Framebuffer 0 is the page's canvas.

/** @import { Bytes } from "./python.js" */
/** @typedef {{id: WebGLProgram, vertices: WebGLVertexArrayObject, buffer: WebGLBuffer, uniforms: Record<string, WebGLUniformLocation | null>}} Program */

const UNIFORMS = ["screen", "page", "offset", "looks", "tint", "scale"];
const CORNERS = new Float32Array([0, 0, 1, 0, 0, 1, 1, 1]);
// The numbers in each part of a packed quad.
const QUAD_PARTS = [2, 4, 4, 4];
const QUAD_BYTES = 56;

export class Graphics {
  /** @type {Map<string, Program>} */
  #programs = new Map();
  /** @type {Map<number, WebGLTexture>} */
  #textures = new Map();
  /** @type {Map<number, WebGLFramebuffer>} */
  #framebuffers = new Map();
  #width = 0;
  #height = 0;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    /** @type {number} */
    this.largestSide = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    this.reset();
  }

  /** For a context that is new, or restored. */
  reset() {
    const gl = this.gl;
    this.#programs.clear();
    this.#textures.clear();
    this.#framebuffers.clear();
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  }

  /** @type {(name: string, vertex: string, fragment: string) => void} */
  addProgram(name, vertex, fragment) {
    const gl = this.gl;
    const id = gl.createProgram();
    for (const [kind, source] of new Map([
      [Number(gl.VERTEX_SHADER), vertex],
      [Number(gl.FRAGMENT_SHADER), fragment],
    ])) {
      const shader = gl.createShader(kind);
      if (!shader) return;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(id, shader);
    }
    gl.linkProgram(id);
    if (!gl.getProgramParameter(id, gl.LINK_STATUS) && !gl.isContextLost()) {
      throw new Error(`the graphics driver refused a shader: ${gl.getProgramInfoLog(id)}`);
    }
    const uniforms = Object.fromEntries(UNIFORMS.map((each) => [each, gl.getUniformLocation(id, each)]));
    const program = { id, vertices: gl.createVertexArray(), buffer: gl.createBuffer(), uniforms };
    this.#programs.set(name, program);
    // A swarm puts its own column in the place of the corners.
    gl.bindVertexArray(program.vertices);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, CORNERS, gl.STATIC_DRAW);
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
    if (name !== "quads") return;
    gl.bindBuffer(gl.ARRAY_BUFFER, program.buffer);
    let start = 0;
    for (const [index, count] of QUAD_PARTS.entries()) {
      gl.enableVertexAttribArray(index + 1);
      gl.vertexAttribPointer(index + 1, count, gl.FLOAT, false, QUAD_BYTES, 4 * start);
      gl.vertexAttribDivisor(index + 1, 1);
      start += count;
    }
  }

  /** @type {(texture: number, width: number, height: number) => void} */
  addTexture(texture, width, height) {
    const gl = this.gl;
    this.#textures.set(texture, gl.createTexture());
    this.#bind(texture);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height);
    this.#smooth(gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }

  /** @param {number} texture */
  deleteTexture(texture) {
    this.gl.deleteTexture(this.#textures.get(texture) ?? null);
    this.#textures.delete(texture);
  }

  /** @type {(texture: number, x: number, y: number, width: number, height: number, pixels: Bytes) => void} */
  upload(texture, x, y, width, height, pixels) {
    const gl = this.gl;
    this.#bind(texture);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels.toJs());
  }

  /** @type {(canvas: number, width: number, height: number) => void} */
  addCanvas(canvas, width, height) {
    const gl = this.gl;
    this.addTexture(canvas, width, height);
    this.#framebuffers.set(canvas, gl.createFramebuffer());
    this.#target(canvas);
    const texture = this.#textures.get(canvas) ?? null;
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  }

  /** @type {(framebuffer: number, width: number, height: number, alpha: number) => void} */
  clear(framebuffer, width, height, alpha) {
    const gl = this.gl;
    this.#width = width;
    this.#height = height;
    this.#target(framebuffer);
    gl.viewport(0, 0, width, height);
    gl.clearColor(0, 0, 0, alpha);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.enable(gl.BLEND);
  }

  /** @type {(left: number, bottom: number, width: number, height: number) => void} */
  setViewport(left, bottom, width, height) {
    this.gl.viewport(left, bottom, width, height);
  }

  /** @type {(texture: number, width: number, height: number, quads: Bytes) => void} */
  drawQuads(texture, width, height, quads) {
    const gl = this.gl;
    gl.uniform2f(this.#use("quads", texture).page, width, height);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, this.#fill(quads) / QUAD_BYTES);
  }

  /**
   * `numbers` are the tint, the offset and the looks. `columns` are x, y, kind and, if turned, the heading.
   * @type {(texture: number, side: number, isTurned: boolean, guard: number, numbers: Bytes, columns: Bytes) => void}
   */
  drawSwarm(texture, side, isTurned, guard, numbers, columns) {
    const gl = this.gl;
    const uniforms = this.#use(isTurned ? "turned" : "points", texture);
    const floats = new Float32Array(numbers.toJs().buffer);
    gl.uniform2f(uniforms.page, side, side);
    gl.uniform4fv(uniforms.tint, floats, 0, 4);
    gl.uniform2fv(uniforms.offset, floats, 4, 2);
    gl.uniform4fv(uniforms.looks, floats, 6);
    const count = isTurned ? 5 : 3;
    const columnBytes = this.#fill(columns) / count;
    for (let index = 0; index < count; index++) {
      gl.enableVertexAttribArray(index);
      gl.vertexAttribPointer(index, 1, gl.FLOAT, false, 0, index * columnBytes);
    }
    gl.viewport(-guard, -guard, this.#width + 2 * guard, this.#height + 2 * guard);
    gl.drawArrays(gl.POINTS, 0, columnBytes / 4);
    gl.viewport(0, 0, this.#width, this.#height);
  }

  /** @type {(texture: number, framebuffer: number, scale: number, isLowest: boolean) => void} */
  fit(texture, framebuffer, scale, isLowest) {
    const gl = this.gl;
    this.#target(framebuffer);
    if (isLowest) {
      gl.disable(gl.BLEND);
      gl.clear(gl.COLOR_BUFFER_BIT);
    }
    const isWhole = Number.isInteger(scale);
    gl.uniform1f(this.#use(isWhole ? "whole" : "sharp", texture).scale, Math.max(scale, 1));
    this.#smooth(isWhole ? gl.NEAREST : gl.LINEAR);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }

  /** @type {(name: string, texture: number) => Program["uniforms"]} */
  #use(name, texture) {
    const gl = this.gl;
    const program = /** @type {Program} */ (this.#programs.get(name));
    gl.useProgram(program.id);
    gl.bindVertexArray(program.vertices);
    gl.bindBuffer(gl.ARRAY_BUFFER, program.buffer);
    gl.uniform2f(program.uniforms.screen, this.#width, this.#height);
    this.#bind(texture);
    return program.uniforms;
  }

  /** @param {Bytes} bytes */
  #fill(bytes) {
    const buffer = bytes.getBuffer("u8");
    const length = buffer.data.length;
    this.gl.bufferData(this.gl.ARRAY_BUFFER, buffer.data, this.gl.STREAM_DRAW);
    buffer.release();
    return length;
  }

  /** @param {number} texture */
  #bind(texture) {
    this.gl.bindTexture(this.gl.TEXTURE_2D, this.#textures.get(texture) ?? null);
  }

  /** @param {number} framebuffer */
  #target(framebuffer) {
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, this.#framebuffers.get(framebuffer) ?? null);
  }

  /** @param {number} filter */
  #smooth(filter) {
    this.gl.texParameteri(this.gl.TEXTURE_2D, this.gl.TEXTURE_MIN_FILTER, filter);
    this.gl.texParameteri(this.gl.TEXTURE_2D, this.gl.TEXTURE_MAG_FILTER, filter);
  }
}
