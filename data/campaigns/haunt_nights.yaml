# yaml-language-server: $schema=../schema.json
format: 1
type: Campaign
title: Seven nights
stage_word: night
backdrop: haunt/dusk
ending: The roof is mended. Home, and a long sleep.
upgrades:
  handle:
    title: Long handle
    text: The broom reaches farther and wider.
    icon: haunt/icon_handle
    boosts: [{tunable: haunt.broom.reach, plus: 6}, {tunable: haunt.broom.width, plus: 6}]
    most: 2
  elbow:
    title: Elbow grease
    text: Swing a third more often.
    icon: haunt/icon_grease
    boosts: [{tunable: haunt.broom.cooldown, times: 0.75}]
    most: 2
  slippers:
    title: Best slippers
    text: Walk faster.
    icon: haunt/slipper
    boosts: [{tunable: haunt.grandma.speed, plus: 14}]
    most: 2
  shaker:
    title: Big shaker
    text: The salt is ready sooner.
    icon: haunt/icon_shaker
    boosts: [{tunable: haunt.salt.refill, times: 0.7}]
    most: 2
  rock_salt:
    title: Rock salt
    text: Lines are longer, and last longer.
    icon: haunt/icon_rock_salt
    boosts: [{tunable: haunt.salt.seconds, times: 1.5}, {tunable: haunt.salt.reach, plus: 2}]
  cocoa:
    title: Hot cocoa
    text: Each fright takes less of her courage.
    icon: haunt/cocoa
    boosts: [{tunable: haunt.fear.ghost, plus: -2}, {tunable: haunt.fear.possessed, plus: -3}]
    most: 2
parts:
  - card: {title: Monday, text: "Just a week away, while the roof is mended.", picture: haunt/moon, seconds: 4}
  - stage: haunt_nights/lodge
  - choice: {title: What will Grandma pack?}
  - card: {title: Tuesday, text: "Something in the farmhouse has no use for doors.", picture: haunt/wraith, frames: 4, seconds: 4}
  - stage: haunt_nights/farmhouse
  - choice: {title: What will Grandma pack?}
  - card: {title: Wednesday, text: "The miller locked up, and lost the key.", picture: haunt/key, seconds: 4}
  - stage: haunt_nights/mill
  - choice: {title: What will Grandma pack?}
  - card: {title: Thursday, text: "The rectory keeps its lamps unlit, and its armour polished.", picture: haunt/knight, frames: 4, seconds: 4}
  - stage: haunt_nights/rectory
  - choice: {title: What will Grandma pack?}
  - card: {title: Friday, text: "Something has gone off in the inn's cellar.", picture: haunt/blob, frames: 4, seconds: 4}
  - stage: haunt_nights/inn
  - choice: {title: What will Grandma pack?}
  - card: {title: Saturday, text: "The old school: two locks, and every ghost in the county.", picture: haunt/poltergeist, frames: 4, seconds: 4}
  - stage: haunt_nights/school
  - choice: {title: What will Grandma pack?}
  - card: {title: Sunday, text: "The Grey Lady is at home, and wishes to keep the child.", picture: haunt/lady, frames: 4, seconds: 4}
  - stage: haunt_nights/castle
  - card:
      is_ending: true
      backdrop: haunt/ending
      seconds: 7
      lines:
        - {by: Grandma, text: "There. Our own door, and a roof with no holes in it. I did ask for red tiles."}
        - {by: The girl, text: "I was hardly scared at all. Grandma, why is your suitcase giggling?"}
        - {by: Grandma, text: "Oh, let him stay. But he wipes his feet, and he keeps out of the teapot."}
  - card: {is_ending: true, backdrop: haunt/credits, seconds: 42}
