type: Area
size: [12, 12]
groups: [cookies]
detects: [player]
children:
  Glow: {type: Sprite, texture: fx/glow, scale: [0.8, 0.8], tint: gold, opacity: 0.4, glow: true}
  Look:
    type: Sprite
    texture: snack/cookie
    children:
      Bob: {type: Oscillate, by: [0, 1.5], seconds: 1.4}
  Take:
    type: Sequence
    autostart: false
    steps:
      - call: {to: group(level).add_points, args: {points: 100}}
      - spawn:
          scene:
            type: Effect
            z_index: 5
            children:
              Crumbs: {type: Particles, count: 14, speed: 60, gravity: [0, 120], color: tan, autoplay: true}
              Munch: {type: Sound, sound: haunt/pickup, variation: 0.1, autoplay: true}
      - free: ..
connections:
  - {signal: .entered, to: Take.start}
