# yaml-language-server: $schema=../schema.json
format: 1
# Barrage's daily challenge. The date picks the twist, one approach and five of the bosses' patterns.
type: Campaign
title: Daily challenge
backdrop: barrage/arcade/backdrop
ending: Today's sky is clear.
twists:
  glass_cannon:
    title: Glass cannon
    text: Your gun is far quicker, and every hit costs double.
    icon: medals/half_heart
    boosts: [{tunable: barrage.ship.cooldown, times: 0.67}, {tunable: barrage.ship.damage, times: 2}]
  blink:
    title: Blink
    text: The ship is slow, but its dash is ready three times as often.
    icon: barrage/icon_dash
    boosts: [{tunable: barrage.dash.cooldown, times: 0.33}, {tunable: barrage.ship.speed, times: 0.8}]
  artillery:
    title: Artillery
    text: The power attack is ready every two seconds. The gun is slow.
    icon: barrage/icon_power
    boosts: [{tunable: barrage.power.cooldown, times: 0.25}, {tunable: barrage.ship.cooldown, times: 1.7}]
  barn_door:
    title: Barn door
    text: Twice the health, and twice the hitbox.
    icon: medals/shield
    boosts: [{tunable: barrage.ship.health, times: 2}, {tunable: barrage.ship.radius, times: 2}]
  afterburner:
    title: Afterburner
    text: The ship flies half as fast again. Hold focus to thread a gap.
    icon: medals/bolt
    boosts: [{tunable: barrage.ship.speed, times: 1.5}, {tunable: barrage.ship.bullet_speed, times: 1.3}]
  cold_snap:
    title: Cold snap
    text: A special attack freezes a boss four times as long, but does half the damage.
    icon: barrage/icon_ultimate
    boosts:
      - {tunable: barrage.boss.freeze, times: 4}
      - {tunable: barrage.power.damage, times: 0.5}
      - {tunable: barrage.ultimate.share, times: 0.5}
  needle:
    title: Needle's eye
    text: A hitbox of half the size, and half the health.
    icon: medals/eye
    boosts: [{tunable: barrage.ship.radius, times: 0.5}, {tunable: barrage.ship.health, times: 0.5}]
  point_blank:
    title: Point blank
    text: Your shots crawl, so close in. Each that lands pays double.
    icon: medals/target
    boosts: [{tunable: barrage.ship.bullet_speed, times: 0.4}, {tunable: barrage.score.hit, times: 2}]
parts:
  - one_of:
      - scene: barrage_arcade/reef
        title: The Shallows
        ending: The way is open.
        children: {Timeline: {children: {Phase3: {remove: true}}}}
      - scene: barrage_arcade/foundry
        title: The Assembly Line
        ending: The way is open.
        children: {Timeline: {children: {Phase2: {remove: true}}}}
  - one_of: &medusa
      - {scene: barrage_arcade/reef, pattern: 1, title: Bubble Bloom}
      - {scene: barrage_arcade/reef, pattern: 2, title: Trailing Tendrils}
      - {scene: barrage_arcade/reef, pattern: 3, title: Lighthouse}
      - {scene: barrage_arcade/reef, pattern: 4, title: Spring Tide}
  - one_of: *medusa
  - one_of: &crab
      - {scene: barrage_arcade/foundry, pattern: 1, title: Slag Mortar}
      - {scene: barrage_arcade/foundry, pattern: 2, title: Prison Bars}
      - {scene: barrage_arcade/foundry, pattern: 3, title: Gearworks}
      - {scene: barrage_arcade/foundry, pattern: 4, title: The Pincer}
  - one_of: *crab
  - one_of:
      - {scene: barrage_arcade/black_sun, pattern: 1, title: Comet Tails}
      - {scene: barrage_arcade/black_sun, pattern: 2, title: Falling Stars}
      - {scene: barrage_arcade/black_sun, pattern: 3, title: Supernova}
      - {scene: barrage_arcade/black_sun, pattern: 4, title: Totality}
