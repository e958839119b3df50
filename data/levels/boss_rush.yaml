# yaml-language-server: $schema=../schema.json
format: 1
# Both bosses, back to back, with every ability from the start and less time.
scene: barrage/stage
title: Boss rush
order: 1
children:
  Timeline:
    children:
      Phase1:
        title: THE STAG
        seconds: 25
        background: barrage/storm
        music: barrage_tense
        grants: [power, ultimate, dash]
        children:
          Boss: {scene: barrage/mid_boss}
      Phase2:
        type: Phase
        title: THE QUEEN
        seconds: 80
        background: barrage/citadel
        overlay: barrage/girders
        music: barrage_tense
        children:
          Boss: {scene: barrage/final_boss}
