# yaml-language-server: $schema=../../../schema.json
format: 1
# Falls until the ship takes it.
type: Area
size: [22, 18]
detects: [player]
z_index: 14
children:
  Glow: {type: Sprite, texture: fx/glow, scale: [0.7, 0.7], opacity: 0.7, glow: true}
  Look: {type: Sprite, texture: invaders/life}
  Fall: {type: Drift, velocity: [0, 85]}
  Edge: {type: Bounds}
  Chime: {type: Sound, sound: invaders_arcade/prize, autoplay: true}
  Taken:
    type: Spawner
    spawns:
      type: Effect
      children:
        Sound: {type: Sound, sound: invaders_arcade/power, autoplay: true}
connections:
  - {signal: .entered, to: Taken.spawn}
  - {signal: .entered, to: .queue_free}
