# yaml-language-server: $schema=../../schema.json
format: 1
scene: invaders/arcade/ember
title: Lances
children:
  Intro:
    steps:
      - call: {to: ../HUD.announce, args: {text: LANCES}}
      - say: {text: "A dashed line is about to burn. Get out from under it.", seconds: 5, portrait: invaders/lancer, frames: 4}
  Waves:
    children:
      First:
        position: [200, 48]
        speed_factor: 2.3
        fire_factor: 1.1
        layout: |
          ??L?????L??
          ???????????
          ???.???.???
          ???.???.???
          .?...?...?.
        legend:
          L: {enemy: invaders/arcade/lancer, color: yellow}
      Second:
        position: [200, 48]
        speed_factor: 2.5
        fire_factor: 1.25
        layout: |
          L????L????L
          ???????????
          ?M???????M?
          ???I???I???
          ..???W???..
        legend:
          I: {enemy: invaders/arcade/ironclad, color: blue}
          M: {enemy: invaders/arcade/mine, color: red}
          W: {enemy: invaders/arcade/warden, color: yellow}
          L: {enemy: invaders/arcade/lancer, color: yellow}
