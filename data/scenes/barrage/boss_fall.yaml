# yaml-language-server: $schema=../../schema.json
format: 1
# A boss's death. Give the Husk its texture, and it burns there until the last blast.
scene: fx/wreck
lifetime: 2.6
children:
  Rays: {scene: barrage/rays, tint: gold}
  Wave: {scene: barrage/shockwave, tint: cream}
  SecondWave: {scene: barrage/shockwave, tint: orange, children: {Grow: {delay: 0.3}, Thin: {delay: 0.3}}}
  LastWave: {scene: barrage/shockwave, tint: red, children: {Grow: {delay: 0.66}, Thin: {delay: 0.66}}}
  Finale: {type: Particles, texture: fx/explosion_big, frames: 10, count: 14, speed: 130, area: [40, 30], lifetime: 0.9, color: gold}
  Embers: {type: Particles, count: 120, speed: 200, gravity: [0, 70], lifetime: 1.8, color: orange}
  Fuse: {type: Sequence, steps: [{wait: 0.66}, {call: ../Finale.burst}, {call: ../Embers.burst}]}
  Light: {scale: [4, 4], lifetime: 1}
  Blast: {count: 9, speed: 90, area: [50, 36], lifetime: 1.3}
  Sparks: {count: 90, speed: 260, lifetime: 1.8}
  Sound: {type: Sound, sound: barrage/boss_down, autoplay: true}
  Husk:
    type: Sprite
    frames: 4
    z_index: -1
    children:
      Shudder: {type: Oscillate, by: [2, 0], seconds: 0.1}
      Burn: {type: Tweener, to_tint: red, to_scale: [1.15, 1.15], seconds: 0.66}
      Go: {type: Tweener, to_opacity: 0, delay: 0.66, seconds: 0.25}
