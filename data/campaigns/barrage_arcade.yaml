# yaml-language-server: $schema=../schema.json
format: 1
type: Campaign
title: Barrage Arcade
ending: The sun is back.
backdrop: barrage/arcade/backdrop
parts:
  - card: {title: Lantern Reef, text: Three guardians keep the sun from rising. The first waits under the sea., picture: barrage/medusa, frames: 4, seconds: 4}
  - stage: barrage_arcade/reef
  - card: {title: The Foundry, text: "The second forges the night, and has claws to do it with.", picture: barrage/crab, frames: 4, seconds: 4}
  - stage: barrage_arcade/foundry
  - card: {title: The Black Sun, text: The last has been watching you all along., picture: barrage/eclipse, frames: 4, seconds: 4}
  - stage: barrage_arcade/black_sun
  - card:
      title: Daybreak
      text: The eye closes. Light runs over the cold foundry and down to the reef, and you turn for home.
      picture: barrage/logo
      seconds: 6
      backdrop: {scene: barrage/arcade/backdrop, children: {Dawn: {visible: true}}}
