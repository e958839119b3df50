# yaml-language-server: $schema=../../schema.json
format: 1
# The legend of every house.
type: TileSet
legend:
  ".": {texture: haunt/floor_wood, frames: 4}
  ",": {texture: haunt/floor_kitchen, frames: 4}
  ":": {texture: haunt/floor_carpet, frames: 4}
  "_": {texture: haunt/floor_stone, frames: 4}
  "-": {texture: haunt/floor_attic, frames: 4}
  "#": &wall {kind: wall, texture: haunt/wall_rose, frames: 4, top: haunt/wall_top, rim: haunt/wall_rim}
  G: {<<: *wall, texture: haunt/wall_green}
  B: {<<: *wall, texture: haunt/wall_blue}
  S: {<<: *wall, texture: haunt/wall_stone}
  W: {kind: on_wall, texture: haunt/window, light: 52, light_color: blue}
  P: {kind: on_wall, texture: haunt/painting}
  L: {kind: on_wall, texture: haunt/sconce, light: 68}
  C: {kind: on_wall, texture: haunt/cobweb}
  R: {kind: on_floor, texture: haunt/rug_red, width: 4, height: 3}
  O: {kind: on_floor, texture: haunt/rug_round, width: 3, height: 2}
  a: {kind: standing, texture: haunt/armchair}
  b: {kind: standing, texture: haunt/bed, width: 2, height: 2}
  c: {kind: standing, texture: haunt/counter}
  d: {kind: standing, texture: haunt/dresser, width: 2}
  f: {kind: standing, texture: haunt/fireplace, width: 2, frames: 4, fps: 7, light: 110}
  g: {kind: standing, texture: haunt/plant}
  h: {kind: standing, texture: haunt/tall_clock}
  k: {kind: standing, texture: haunt/bookshelf, width: 2}
  l: {kind: standing, texture: haunt/lamp, light: 84, light_color: gold}
  n: {kind: standing, texture: haunt/sink}
  o: {kind: standing, texture: haunt/barrel}
  p: {kind: standing, texture: haunt/piano, width: 2}
  s: {kind: standing, texture: haunt/sofa, width: 3}
  t: {kind: standing, texture: haunt/table, width: 2, height: 2}
  u: {kind: standing, texture: haunt/bathtub, width: 2}
  v: {kind: standing, texture: haunt/stove, light: 40}
  x: {kind: standing, texture: haunt/crate}
  y: {kind: standing, texture: haunt/toy_chest}
