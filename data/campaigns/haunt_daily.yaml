# yaml-language-server: $schema=../schema.json
format: 1
# Haunt's daily challenge. The date picks the twist and three houses, of a minute each.
type: Campaign
title: Daily challenge
stage_word: night
backdrop: haunt/dusk
ending: Three nights, and she is fast asleep.
twists:
  spring_clean:
    title: Spring clean
    text: One swing dispels a ghost, and they come much more often.
    icon: haunt/broom
    boosts: [{tunable: haunt.ghosts.hits, plus: -1}, {tunable: haunt.ghosts.interval, times: 0.7}]
  salt_mine:
    title: Salt mine
    text: The salt is long and soon ready. The broom is slow.
    icon: haunt/salt_shaker
    boosts:
      - {tunable: haunt.salt.refill, times: 0.4}
      - {tunable: haunt.salt.reach, plus: 3}
      - {tunable: haunt.broom.cooldown, times: 1.5}
  roller_skates:
    title: Roller skates
    text: Grandma is half as fast again, and the ghosts hurry too.
    icon: haunt/slipper
    boosts: [{tunable: haunt.grandma.speed, times: 1.5}, {tunable: haunt.ghosts.speed, times: 1.2}]
  procession:
    title: The procession
    text: Far more ghosts, at a funeral's pace.
    icon: haunt/ghost
    frames: 4
    boosts:
      - {tunable: haunt.ghosts.interval, times: 0.65}
      - {tunable: haunt.ghosts.most, plus: 6}
      - {tunable: haunt.ghosts.speed, times: 0.6}
  sugar_rush:
    title: Sugar rush
    text: The girl runs, and hardly stops. Her errands pay four times as much.
    icon: haunt/cocoa
    boosts:
      - {tunable: haunt.girl.speed, times: 1.6}
      - {tunable: haunt.girl.wait, times: 0.4}
      - {tunable: haunt.score.objective, times: 4}
  home_run:
    title: Home run
    text: The broom sends ghosts across the room, and they take one more hit.
    icon: medals/burst
    boosts:
      - {tunable: haunt.broom.knock_back, times: 3}
      - {tunable: haunt.broom.reach, plus: 10}
      - {tunable: haunt.ghosts.hits, plus: 1}
  light_sleeper:
    title: Light sleeper
    text: Fewer ghosts, but a fright takes double. Her courage pays double too.
    icon: medals/candle
    boosts:
      - {tunable: haunt.ghosts.interval, times: 1.35}
      - {tunable: haunt.fear.ghost, times: 2}
      - {tunable: haunt.fear.possessed, times: 2}
      - {tunable: haunt.score.fear, times: 2}
  windmill:
    title: Windmill
    text: The broom is short, wide and twice as quick.
    icon: haunt/icon_clock
    boosts:
      - {tunable: haunt.broom.cooldown, times: 0.5}
      - {tunable: haunt.broom.width, times: 1.6}
      - {tunable: haunt.broom.reach, times: 0.8}
parts:
  - one_of: &first
      - {scene: haunt_nights/farmhouse, seconds: 60}
      - {scene: haunt_nights/mill, seconds: 60}
      - {scene: haunt_nights/rectory, seconds: 60}
  - one_of: *first
  - one_of:
      - {scene: haunt_nights/inn, seconds: 60}
      - {scene: haunt_nights/school, seconds: 60}
