# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/frost
title: Iron line
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: IRON LINE}}
      - say: {text: "Ironclads take two hits. A chain cracks several at once.", seconds: 5, portrait: invaders/ironclad, frames: 4}
      - wait_for: ../Saucers.spawned
      - say: {text: The saucer carries a spare ship., seconds: 3}
  Saucers: {chance: 1}
  Waves:
    children:
      First:
        position: [212, 48]
        speed_factor: 1.9
        fire_factor: 0.5
        layout: |
          ??????????
          ??????????
          ??????????
          II?IIII?II
        legend:
          I: {enemy: invaders/arcade/ironclad, color: blue}
      Second:
        position: [212, 48]
        speed_factor: 2.1
        fire_factor: 0.6
        layout: |
          ...IIII...
          .???II???.
          ??????????
          ??????????
          II??..??II
        legend:
          I: {enemy: invaders/arcade/ironclad, color: blue}
