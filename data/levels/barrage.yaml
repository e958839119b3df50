# yaml-language-server: $schema=../schema.json
format: 1
scene: barrage/stage
title: Barrage
order: 0
children:
  Timeline:
    children:
      Phase1:
        type: Phase
        title: OVER THE NIGHT SEA
        children:
          Scouts: {type: Wave, enemy: barrage/scout, at: 2.5, count: 4, every: 0.7, speed: 60, path: &swoop [[200, -20], [220, 80], [330, 130], [440, 90], [530, 20]]}
          MoreScouts: {type: Wave, enemy: barrage/scout, at: 6.5, count: 4, every: 0.7, speed: 60, path: *swoop, mirror: true}
          Rank: {type: Wave, enemy: barrage/scout, at: 11.5, count: 6, every: 0.25, speed: 45, shift: [52, 0], path: &dip [[180, -20], [182, 90], [198, 90], [200, -20]]}
          Loop: {type: Wave, enemy: barrage/scout, at: 16, count: 6, every: 0.45, speed: 95, path: &loop [[120, 50], [300, 60], [380, 120], [320, 175], [260, 120], [340, 60], [520, 40]]}
          LeftWing: {type: Wave, enemy: barrage/scout, at: 22, count: 5, every: 0.45, speed: 80, path: &hook [[290, -20], [290, 90], [230, 150], [120, 130]]}
          RightWing: {type: Wave, enemy: barrage/scout, at: 22, count: 5, every: 0.45, speed: 80, path: *hook, mirror: true}
      Phase2:
        type: Phase
        title: INTO THE STORM
        background: barrage/storm
        music: barrage_tense
        grants: [power]
        children:
          Boss: {scene: barrage/mid_boss}
      Phase3:
        type: Phase
        title: THE SWARM
        children:
          LeftWing: {type: Wave, enemy: barrage/grunt, at: 1.5, count: 6, every: 0.4, speed: 85, path: *swoop}
          RightWing: {type: Wave, enemy: barrage/grunt, at: 3, count: 6, every: 0.4, speed: 85, path: *swoop, mirror: true}
          Guards: {type: Wave, enemy: barrage/strong_grunt, at: 5.5, count: 2, every: 0, speed: 34, shift: [200, 0], path: &stand [[210, -20], [212, 85], [228, 85], [230, -20]]}
          Loop: {type: Wave, enemy: barrage/grunt, at: 9, count: 8, every: 0.35, speed: 105, path: *loop, mirror: true}
          Convoy: {type: Wave, enemy: barrage/strong_grunt, at: 12.5, count: 3, every: 1.3, speed: 62, path: [[120, 40], [240, 90], [400, 90], [520, 40]]}
          Rank: {type: Wave, enemy: barrage/grunt, at: 17, count: 8, every: 0.15, speed: 55, shift: [38, 0], path: *dip}
          Vanguard: {type: Wave, enemy: barrage/strong_grunt, at: 21, count: 3, every: 0.4, speed: 34, shift: [100, 0], path: *stand}
          LeftHook: {type: Wave, enemy: barrage/grunt, at: 23, count: 6, every: 0.35, speed: 90, path: *hook}
          RightHook: {type: Wave, enemy: barrage/grunt, at: 23, count: 6, every: 0.35, speed: 90, path: *hook, mirror: true}
      Phase4:
        type: Phase
        title: THE CITADEL
        background: barrage/citadel
        overlay: barrage/girders
        music: barrage_tense
        grants: [ultimate, dash]
        children:
          Boss: {scene: barrage/final_boss}
