# yaml-language-server: $schema=../../schema.json
format: 1
# The editor's new levels begin as copies of this.
scene: barrage/stage
title: New level
order: 10
children:
  Timeline:
    children:
      Phase1:
        title: FIRST WAVES
        seconds: 14
        children:
          Left: {type: Wave, enemy: barrage/scout, at: 2, path: [[200, -20], [220, 100], [330, 160], [520, 60]]}
          Right: {type: Wave, enemy: barrage/scout, at: 6, path: [[440, -20], [420, 100], [310, 160], [120, 60]]}
      Phase2:
        type: Phase
        title: THE BOSS
        seconds: 45
        background: barrage/storm
        music: barrage_tense
        grants: [power, dash]
        children:
          Boss:
            scene: barrage/boss
            children:
              Form:
                type: BossForm
                title: Sentinel
                path: [[380, 64], [320, 92], [260, 64]]
                children:
                  Sprite: {type: AnimatedSprite, texture: barrage/mid_boss, frames: 4, fps: 7}
                  Attack:
                    type: Attack
                    steps:
                      - ring: {bullet: bullets/orb, tint: pink, count: 16, speed: 70}
                      - wait: 1
                      - aimed: {bullet: bullets/rice, tint: cyan, count: 3, speed: 90}
                      - wait: 1
