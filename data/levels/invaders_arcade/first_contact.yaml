# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/frost
title: First contact
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: FIRST CONTACT}}
      - say: {text: "Line up a colour: the framed ships fall together.", seconds: 5}
      - wait_for: group(combo).multiplier_raised
      - say: {text: "Five at once drop a power-up. Catch it!", seconds: 4}
  Waves:
    children:
      First:
        position: [224, 48]
        speed_factor: 1.8
        fire_factor: 0.45
        layout: |
          BBBRRRGGG
          BBBRRRGGG
          .B..R..G.
      Second:
        position: [224, 48]
        speed_factor: 2.0
        fire_factor: 0.55
        layout: |
          YYY???YYY
          YY?????YY
          ?????????
          .???????.
