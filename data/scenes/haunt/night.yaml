# yaml-language-server: $schema=../../schema.json
format: 1
# What each of the seven nights inherits: Grandma's apron, and a girl with a mind of her own.
scene: haunt/house
most_players: 2
partner: haunt/grandpa
children:
  House:
    children:
      Grandma: {apron: true, blocked_by: [door]}
      Girl:
        shuffles: true
        comfort: 8
        patience: 6
        blocked_by: [door]
        children:
          Glow: {z_index: 4, opacity: 0.13}
          Sign: {type: Signpost, z_index: 12}
          Knock: {type: Sound, sound: haunt/rattle, pitch: 1.3}
          Calm: {scene: haunt/calm}
      Broom:
        children:
          Sign: {type: Signpost, texture: haunt/broom, color: cream, z_index: 8, groups: [lying]}
      Shaker:
        children:
          Sign: {type: Signpost, texture: haunt/salt_shaker, color: cream, z_index: 8, groups: [lying]}
          Full: {type: Sound, sound: haunt/pickup, pitch: 1.6, volume: 0.6}
  HUD:
    children:
      Overlay:
        children:
          NightPlate: {type: ColorRect, position: [580, 344], size: [60, 16], color: "#0b0a14c0"}
          Night: {type: CampaignLabel, text: "NIGHT ", shows: stage_of, position: [634, 347], align: right, color: peach}
          Together: {scene: haunt/two_players, groups: [two_players]}
          # Below the signs that line the top edge.
          Speech: {type: SpeechBox, position: [320, 92], width: 440, avoids: [player, girl], process_mode: always}
  Rules:
    type: Sequence
    steps:
      - boost: {tunable: haunt.salt.seconds, times: 0.4}
      - boost: {tunable: haunt.score.fear, times: 2.5}
  Together:
    type: Sequence
    groups: [two_players]
    steps:
      - boost: {tunable: haunt.salt.refill, times: 0.6}
      - boost: {tunable: haunt.ghosts.interval, times: 0.85}
connections:
  - {signal: House/Shaker.returned, to: House/Shaker/Full.play}
  - {signal: House/Girl.danger_changed, to: Music.set_intensity}
  - {signal: House/Girl.locked_out, to: House/Girl/Knock.play}
  - {signal: House/Girl.locked_out, to: House/Girl/Tears.burst}
  - {signal: House/Girl.fear_changed, to: House/Girl/Calm.start}
