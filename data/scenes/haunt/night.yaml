# yaml-language-server: $schema=../../schema.json
format: 1
# What each of the seven nights inherits: Grandma's apron, and a girl with a mind of her own.
scene: haunt/house
children:
  House:
    children:
      Grandma: {apron: true, blocked_by: [door]}
      Girl:
        shuffles: true
        comfort: 5
        patience: 6
        blocked_by: [door]
        children:
          Glow: {z_index: 4, opacity: 0.13}
          Sign: {type: Signpost, z_index: 12}
          Knock: {type: Sound, sound: haunt/rattle, pitch: 1.3}
  HUD:
    children:
      Overlay:
        children:
          Night: {type: CampaignLabel, text: "NIGHT ", shows: stage_of, position: [634, 347], align: right, color: peach}
  ThinSalt:
    type: Sequence
    steps:
      - boost: {tunable: haunt.salt.seconds, times: 0.4}
connections:
  - {signal: House/Girl.locked_out, to: House/Girl/Knock.play}
  - {signal: House/Girl.locked_out, to: House/Girl/Tears.burst}
