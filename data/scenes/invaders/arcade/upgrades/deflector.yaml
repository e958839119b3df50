# yaml-language-server: $schema=../../../../schema.json
format: 1
# As armour on the ship, its Health stops every hit but the one that empties it.
type: Sequence
steps:
  - spawn:
      under: group(player)
      scene: &armour
        type: Health
        hits: 2
        frees: false
        flash: cyan
        children:
          Clank: {type: Sound, sound: invaders_arcade/clank, pitch: 1.4}
        connections:
          - {signal: .hurt, to: Clank.play}
          - {signal: .hurt, to: group(player).protect, args: {seconds: 1.5}}
          - {signal: .hurt, to: group(hud).announce, args: {text: DEFLECTED}}
          - {signal: .hurt, to: .queue_free}
children:
  Together:
    type: Sequence
    groups: [two_players]
    steps: [{spawn: {under: group(second_ship), scene: *armour}}]
