# yaml-language-server: $schema=../../schema.json
format: 1
# The grunt of phase 1, whose poor aim leaves time to learn the keys.
scene: barrage/grunt
children:
  Sting:
    steps:
      - wait: 0.7
      - aimed: {bullet: bullets/orb, tint: red, speed: 85, scatter: 30}
      - wait: 1.6
