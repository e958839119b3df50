# yaml-language-server: $schema=../../schema.json
format: 1
scene: barrage/arcade/stage
title: Lantern Reef
ending: The reef is at peace.
children:
  Aid: {count: 5}
  Timeline:
    children:
      Phase1:
        type: Phase
        title: THE SHALLOWS
        seconds: 27
        background: barrage/reef
        overlay: barrage/motes
        music: barrage_reef
        children:
          Shoal: {type: Wave, enemy: barrage/arcade/ray, at: 2.5, count: 5, every: 0.6, speed: 65, path: &swoop [[200, -20], [220, 80], [330, 130], [440, 90], [530, 20]]}
          SecondShoal: {type: Wave, enemy: barrage/arcade/ray, at: 6.5, count: 5, every: 0.6, speed: 65, mirror: true, path: *swoop}
          Puffer: {type: Wave, enemy: barrage/arcade/puffer, at: 10, count: 1, every: 0, speed: 22, path: &middle [[310, -20], [312, 80], [328, 80], [330, -20]]}
          Rank: {type: Wave, enemy: barrage/arcade/ray, at: 14, count: 6, every: 0.25, speed: 48, shift: [52, 0], path: &dip [[180, -20], [182, 100], [198, 100], [200, -20]]}
          Weavers: {type: Wave, enemy: barrage/arcade/ray, at: 18, count: 6, every: 0.5, speed: 90, path: &weave [[120, 40], [200, 120], [280, 50], [360, 120], [440, 50], [520, 110]]}
      Phase2:
        type: Phase
        title: THE DROP-OFF
        seconds: 28
        background: barrage/reef
        overlay: barrage/motes
        music: barrage_reef
        grants: [power, dash]
        children:
          Pair: {type: Wave, enemy: barrage/arcade/puffer, at: 2, count: 2, every: 0, speed: 28, shift: [200, 0], path: &stand [[210, -20], [212, 95], [228, 95], [230, -20]]}
          Loop: {type: Wave, enemy: barrage/arcade/ray, at: 6, count: 7, every: 0.4, speed: 95, path: &loop [[120, 50], [300, 60], [380, 120], [320, 175], [260, 120], [340, 60], [520, 40]]}
          Convoy: {type: Wave, enemy: barrage/arcade/puffer, at: 11, count: 3, every: 1.6, speed: 52, mirror: true, path: &cross [[120, 40], [240, 80], [400, 80], [520, 40]]}
          LeftWeave: {type: Wave, enemy: barrage/arcade/ray, at: 16, count: 6, every: 0.45, speed: 90, path: *weave}
          RightWeave: {type: Wave, enemy: barrage/arcade/ray, at: 19, count: 6, every: 0.45, speed: 95, mirror: true, path: *weave}
      Phase3:
        type: Phase
        title: THE LANTERN MEDUSA
        seconds: 300
        background: barrage/reef
        overlay: barrage/motes
        music: barrage_boss
        grants: [ultimate]
        children:
          Boss: {scene: barrage/arcade/medusa}
