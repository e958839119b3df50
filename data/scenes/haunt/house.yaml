# yaml-language-server: $schema=../../schema.json
format: 1
# What every house inherits: one small room, the family, the tools, a lair and the HUD.
type: HauntLevel
ghost: haunt/ghost
poltergeist: haunt/poltergeist
children:
  House:
    type: TileMap
    position: [0, 40]
    darkness: "#0b0a2c98"
    tile_set: haunt/tiles
    rows: |
      ##W##L##W##
      #.........#
      #.........#
      #.........#
      #.........#
      ###########
    children:
      Girl: {scene: haunt/girl, position: [24, 24]}
      Grandma: {scene: haunt/grandma, position: [40, 24]}
      Broom: {scene: haunt/broom, position: [24, 56]}
      Shaker: {scene: haunt/shaker, position: [56, 56]}
      Lair1: {scene: haunt/lair, position: [152, 72]}
  Camera: {type: Camera, process_mode: always, follow: ../House/Grandma, limit_to: ../House, view: [0, 40, 640, 360]}
  Music: {type: Music, music: haunt}
  Tick: {type: Sound, sound: haunt/tick}
  HUD: {scene: haunt/hud}
connections:
  - {signal: House/Girl.terrified, to: .lose, args: {reason: "She is too frightened, and runs to you."}}
  - {signal: House/Girl.scored, to: .add_points}
  - {signal: House/Broom.scored, to: .add_points}

  - {signal: House/Girl.scored, to: HUD.show_points}
  - {signal: House/Broom.scored, to: HUD.show_points}
  - {signal: House/Broom.landed, to: Camera.shake, args: {pixels: 2}}
  - {signal: House/Broom.landed, to: HUD/Impacts.burst}
  - {signal: House/Girl.fear_changed, to: Camera.shake, args: {pixels: 4}}
  - {signal: House/Girl.fear_changed, to: HUD/Overlay/Fright.flash, args: {amount: 0.9}}
  - {signal: .counted_down, to: Tick.play}
  - {signal: .won, to: HUD/Overlay/Dawn.fade_out}
