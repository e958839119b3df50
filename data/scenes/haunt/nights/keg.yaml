# yaml-language-server: $schema=../../../schema.json
format: 1
# It hits the ghosts in its way, and frightens the girl. The broom or a wall smashes it.
type: Body
size: [10, 8]
children:
  Shadow: {type: Sprite, texture: haunt/shadow, position: [0, 4]}
  Look: {type: AnimatedSprite, texture: haunt/inn_keg, frames: 4, fps: 12, position: [0, -3]}
  Sign: {type: Signpost, texture: haunt/inn_keg, frames: 4, color: orange, z_index: 8}
  Roll: {type: Drift, velocity: [70, 0]}
  Bowl: {type: Harm, hurts: [girl, targets], interval: 0.2}
  Staves: {type: Health, hits: 1, points: 100}
  Splinters:
    type: Spawner
    spawns:
      scene: haunt/puff
      children:
        Light: {color: orange}
        Wisps: {color: tan, gravity: [0, 160], speed: 90}
        Sound: {sound: haunt/thwack}
connections:
  - {signal: Staves.died, to: Splinters.spawn}
  - {signal: .collided, to: Splinters.spawn}
  - {signal: .collided, to: .queue_free}
