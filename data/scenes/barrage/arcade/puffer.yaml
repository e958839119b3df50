# yaml-language-server: $schema=../../../schema.json
format: 1
# Blows a bubble that bursts into spines.
type: Grunt
kind: strong_grunt
health: 10
radius: 14
explosion:
  scene: fx/wreck
  children:
    Blast: {color: gold}
    Sound: {type: Sound, sound: barrage/big_pop, variation: 0.08, autoplay: true}
children:
  Sprite: {type: AnimatedSprite, texture: barrage/puffer, frames: 4, fps: 8}
  Gems: {type: Spawner, spawns: barrage/arcade/gem, count: 3, spacing: [14, 0]}
  Gift: {type: Spawner, one_of: [barrage/arcade/rapid, barrage/arcade/repair], chance: 0.4}
  Attack:
    type: Attack
    sound: barrage/enemy_shoot
    steps:
      - wait: 0.6
      - aimed:
          bullet: bullets/big_orb
          tint: gold
          speed: 90
          life:
            - speed: {to: 0, seconds: 1.3}
            - ring: {bullet: bullets/needle, tint: orange, count: {base: 10, per_difficulty: 4}, speed: {base: 50, per_difficulty: 8}}
            - vanish: {}
      - wait: 1.6
connections:
  - {signal: .exploded, to: Gems.spawn}
  - {signal: .exploded, to: Gift.spawn}
