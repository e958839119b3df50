scene: rocks/looks/rubble
children:
  Dust: {texture: fx/explosion_big, frames: 10, lifetime: 0.6}
  Chips: {count: 20, speed: 100, area: [24, 24]}
  Crack: {pitch: 0.75}
  Shake: {type: Sequence, steps: [call: {to: group(camera).shake, args: {pixels: 2}}]}
