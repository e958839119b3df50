# yaml-language-server: $schema=../../../schema.json
format: 1
# Swells, and spits at where the ship is, over any shield.
type: Enemy
green: invaders/spitter
children:
  Spit:
    type: Attack
    into: shots
    sound: invaders/enemy_shoot
    steps:
      - wait: {min: 2, max: 5.6}
      - tween: {to: {scale: [1.35, 1.35]}, seconds: 0.5}
      - aimed: {bullet: bullets/orb, tint: magenta, count: 2, speed: 95}
      - tween: {to: {scale: [1, 1]}, seconds: 0.15}
