# yaml-language-server: $schema=../../schema.json
format: 1
scene: barrage/arcade/stage
title: The Foundry
ending: The furnace is cold.
children:
  HUD: {known: [power, ultimate, dash]}
  Panel: {children: {Multiplier: {children: {Tip: {text: Each stage starts at 1. Graze to raise it again.}}}}}
  Aid: {count: 3}
  Timeline:
    children:
      Phase1:
        type: Phase
        title: THE ASSEMBLY LINE
        seconds: 50
        background: barrage/foundry
        overlay: barrage/motes
        music: barrage_foundry
        grants: [power, ultimate, dash]
        children:
          Line: {type: Wave, enemy: barrage/arcade/drone, at: 2, count: 7, every: 0.45, speed: 120, path: &zigzag [[170, -20], [460, 50], [180, 100], [520, 160]]}
          Sentry: {type: Wave, enemy: barrage/arcade/turret, at: 6, count: 1, every: 0, speed: 22, path: &middle [[310, -20], [312, 80], [328, 80], [330, -20]]}
          SecondLine: {type: Wave, enemy: barrage/arcade/drone, at: 10, count: 7, every: 0.45, speed: 120, mirror: true, path: *zigzag}
          Pair: {type: Wave, enemy: barrage/arcade/turret, at: 15, count: 2, every: 0.8, speed: 26, shift: [200, 0], path: &stand [[210, -20], [212, 95], [228, 95], [230, -20]]}
          Rank: {type: Wave, enemy: barrage/arcade/drone, at: 20, count: 7, every: 0.2, speed: 50, shift: [44, 0], path: &dip [[180, -20], [182, 100], [198, 100], [200, -20]]}
          Convoy: {type: Wave, enemy: barrage/arcade/turret, at: 25, count: 3, every: 1.6, speed: 52, path: &cross [[120, 40], [240, 80], [400, 80], [520, 40]]}
          Loop: {type: Wave, enemy: barrage/arcade/drone, at: 30, count: 8, every: 0.4, speed: 100, mirror: true, path: &loop [[120, 50], [300, 60], [380, 120], [320, 175], [260, 120], [340, 60], [520, 40]]}
          Battery: {type: Wave, enemy: barrage/arcade/turret, at: 36, count: 3, every: 0.7, speed: 28, shift: [100, 0], path: *stand}
          LeftWing: {type: Wave, enemy: barrage/arcade/drone, at: 40, count: 5, every: 0.4, speed: 90, path: &swoop [[200, -20], [220, 80], [330, 130], [440, 90], [530, 20]]}
          RightWing: {type: Wave, enemy: barrage/arcade/drone, at: 42, count: 5, every: 0.4, speed: 90, mirror: true, path: *swoop}
      Phase2:
        type: Phase
        title: THE FURNACE CRAB
        seconds: 300
        background: barrage/foundry
        overlay: barrage/motes
        music: barrage_boss
        children:
          Boss: {scene: barrage/arcade/crab}
