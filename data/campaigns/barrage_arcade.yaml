# yaml-language-server: $schema=../schema.json
format: 1
type: Campaign
title: Barrage Arcade
ending: The sun is back.
backdrop: barrage/arcade/backdrop
ships:
  kestrel:
    title: Kestrel
    text: One straight stream. Its ultimate strikes all at once.
    icon: barrage/icon_ship
    frames: 4
  anvil:
    title: Anvil
    text: Slow and tough. A wide fan, a bursting shell and a shield.
    icon: barrage/icon_anvil
    frames: 4
    adds: barrage/arcade/anvil
    boosts:
      - {tunable: barrage.ship.speed, times: 0.85}
      - {tunable: barrage.ship.health, times: 1.3}
      - {tunable: barrage.ship.cooldown, times: 3}
      - {tunable: barrage.ship.bullet_speed, times: 0.85}
      - {tunable: barrage.power.damage, times: 0.5}
      - {tunable: barrage.ultimate.cooldown, times: 5}
  hornet:
    title: Hornet
    text: Quick and frail. All that it fires seeks its target.
    icon: barrage/icon_hornet
    frames: 4
    after_stage: 1
    adds: barrage/arcade/hornet
    boosts:
      - {tunable: barrage.ship.speed, times: 1.15}
      - {tunable: barrage.ship.health, times: 0.8}
      - {tunable: barrage.ship.cooldown, times: 2.5}
      - {tunable: barrage.power.damage, times: 0.3}
      - {tunable: barrage.ultimate.cooldown, times: 3}
      - {tunable: barrage.dash.cooldown, times: 0.7}
parts:
  - card: {title: Lantern Reef, text: Three guardians keep the sun from rising. The first waits under the sea., picture: barrage/medusa, frames: 4, seconds: 4}
  - stage: barrage_arcade/reef
  - card: {title: The Foundry, text: "The second forges the night, and has claws to do it with.", picture: barrage/crab, frames: 4, seconds: 4}
  - stage: barrage_arcade/foundry
  - card: {title: The Black Sun, text: The last has been watching you all along., picture: barrage/eclipse, frames: 4, seconds: 4}
  - stage: barrage_arcade/black_sun
  - card:
      is_ending: true
      backdrop: barrage/arcade/ending
      seconds: 7
      lines:
        - {text: "The eye closes. The black shell cracks, and what it has held for so long climbs out of the sea."}
        - {text: "Light runs over the cold foundry and down to the reef. At last, the lighthouse keeper can go to bed."}
        - {text: "There is nothing left to dodge. You fly straight, all the way home."}
  - card: {is_ending: true, backdrop: barrage/arcade/credits, seconds: 42}
