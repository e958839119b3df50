# yaml-language-server: $schema=../../schema.json
format: 1
scene: barrage/arcade/stage
title: The Black Sun
ending: The eye is shut.
children:
  HUD: {known: [power, ultimate, dash]}
  Panel: {children: {Multiplier: {children: {Tip: {text: Each stage starts at 1. Graze to raise it again.}}}}}
  Aid: {count: 3}
  Timeline:
    children:
      Phase1:
        type: Phase
        title: THE METEOR BELT
        seconds: 50
        background: barrage/void
        overlay: barrage/motes
        music: barrage_black_sun
        grants: [power, ultimate, dash]
        children:
          Shower: {type: Wave, enemy: barrage/arcade/comet, at: 2, count: 7, every: 0.5, speed: 105, shift: [46, 0], path: &dive [[180, -20], [200, 120], [170, 380]]}
          Watcher: {type: Wave, enemy: barrage/arcade/watcher, at: 6, count: 1, every: 0, speed: 22, path: &middle [[310, -20], [312, 80], [328, 80], [330, -20]]}
          LeftStream: {type: Wave, enemy: barrage/arcade/comet, at: 11, count: 7, every: 0.35, speed: 115, path: &slant [[160, -20], [300, 110], [520, 220]]}
          RightStream: {type: Wave, enemy: barrage/arcade/comet, at: 14, count: 7, every: 0.35, speed: 115, mirror: true, path: *slant}
          Pair: {type: Wave, enemy: barrage/arcade/watcher, at: 18, count: 2, every: 0.8, speed: 26, shift: [200, 0], path: &stand [[210, -20], [212, 95], [228, 95], [230, -20]]}
          SecondShower: {type: Wave, enemy: barrage/arcade/comet, at: 24, count: 8, every: 0.4, speed: 115, shift: [40, 0], mirror: true, path: *dive}
          Convoy: {type: Wave, enemy: barrage/arcade/watcher, at: 28, count: 2, every: 2.6, speed: 52, mirror: true, path: &cross [[120, 40], [240, 80], [400, 80], [520, 40]]}
          Loop: {type: Wave, enemy: barrage/arcade/comet, at: 34, count: 8, every: 0.35, speed: 115, path: &loop [[120, 50], [300, 60], [380, 120], [320, 175], [260, 120], [340, 60], [520, 40]]}
          Council: {type: Wave, enemy: barrage/arcade/watcher, at: 38, count: 2, every: 0.8, speed: 28, shift: [200, 0], path: *stand}
          LastShower: {type: Wave, enemy: barrage/arcade/comet, at: 42, count: 8, every: 0.3, speed: 120, shift: [40, 0], path: *dive}
      Phase2:
        type: Phase
        title: THE ECLIPSE
        seconds: 300
        background: barrage/void
        overlay: barrage/motes
        music: barrage_boss
        children:
          Boss: {scene: barrage/arcade/eclipse}
connections:
  - {signal: Combat.form_beaten, to: Ship.repair, args: {health: 20}}
