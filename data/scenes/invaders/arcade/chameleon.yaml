# yaml-language-server: $schema=../../../schema.json
format: 1
# Steps through the four colours, so a chain that it joins is only open for a moment.
type: Enemy
blue: invaders/chameleon_blue
red: invaders/chameleon_red
green: invaders/chameleon_green
yellow: invaders/chameleon_yellow
children:
  Change:
    type: Sequence
    loop: true
    steps:
      - wait: 1.5
      - set: {to: {color: red}}
      - wait: 1.5
      - set: {to: {color: green}}
      - wait: 1.5
      - set: {to: {color: yellow}}
      - wait: 1.5
      - set: {to: {color: blue}}
