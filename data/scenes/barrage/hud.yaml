# yaml-language-server: $schema=../../schema.json
format: 1
# All that lies on the field has a lower z-index than the ship's 6.
type: BarrageHUD
process_mode: always
children:
  BossPanel:
    type: Node2D
    z_index: 3
    visible: false
    children:
      BossBar: {type: Bar, position: [150, 4], size: [340, 7], color: magenta}
      Side:
        type: CanvasLayer
        layer: 2
        children:
          BossBox: {scene: ui/box, position: [518, 252], size: [112, 76], children: {Caption: {text: BOSS}}}
          BossForm: {type: Label, position: [623, 255], align: right, color: cyan}
          BossName: {type: Label, position: [525, 270], wrap: 100, color: pink}
          TimeCaption: {type: Label, position: [525, 309], color: silver, text: Time left}
          BossTime: {type: Label, position: [624, 299], align: right, size: 2}
  Banner:
    type: Node2D
    position: [320, 150]
    z_index: 3
    opacity: 0
    children:
      Band: {type: ColorRect, position: [-180, -6], size: [360, 76], color: "#0b0a14a8"}
      BannerTitle: {type: Label, align: center, size: 2, color: cream}
      BannerText: {type: Label, position: [0, 30], align: center, color: cyan}
  Warning:
    type: Node2D
    position: [320, 30]
    z_index: 3
    visible: false
    children:
      Band: {type: ColorRect, position: [-190, -15], size: [380, 30], color: "#5c1a3ae0"}
      Left: {type: Sprite, texture: barrage/warning, position: [-162, 0]}
      Right: {type: Sprite, texture: barrage/warning, position: [162, 0]}
      WarningText: {type: Label, align: center, wrap: 300}
      Pulse: {type: Tweener, to_opacity: 0.8, seconds: 0.35, back_and_forth: true}
  Siren: {type: Sound, sound: barrage/warning}
  Fanfare: {type: Sound, sound: barrage/unlock}
  Overlay:
    type: CanvasLayer
    children:
      Frame: {type: Sprite, texture: ui/frame, centered: false}
      Logo: {type: Sprite, texture: barrage/logo_small, position: [66, 22]}
      Board: {scene: ui/score_board, position: [10, 44]}
      DifficultyBox: {scene: ui/box, position: [10, 244], size: [112, 32], children: {Caption: {text: DIFFICULTY}}}
      Difficulty: {type: Label, position: [17, 260], color: silver}
      Keys:
        type: Node2D
        position: [10, 282]
        children:
          Box: {scene: ui/box, size: [112, 68], children: {Caption: {text: KEYS}}}
          Names: {type: Label, position: [7, 16], color: silver, text: "Move\nFire\nFocus\nPause"}
          Move: {type: KeyLabel, actions: [left, up, down, right], position: [105, 16], align: right, room: 68, color: gold}
          Fire: {type: KeyLabel, actions: [fire], position: [105, 28], align: right, room: 68, color: gold}
          Focus: {type: KeyLabel, actions: [focus], position: [105, 40], align: right, room: 68, color: gold}
          Pause: {type: KeyLabel, actions: [pause], position: [105, 52], align: right, room: 68, color: gold}
      ClockBox: {scene: ui/box, position: [518, 44], size: [58, 44], children: {Caption: {text: CLOCK}}}
      Clock: {type: Label, position: [525, 58], size: 2}
      PhaseBox: {scene: ui/box, position: [578, 44], size: [52, 44], children: {Caption: {text: PHASE}}}
      Phase: {type: Label, position: [585, 58], size: 2, color: cyan}
      HealthBox: {scene: ui/box, position: [518, 94], children: {Caption: {text: HEALTH}}}
      HealthNumber: {type: Label, position: [623, 97], align: right}
      Health: {type: Bar, position: [525, 114], size: [98, 15]}
      AbilityBox: {scene: ui/box, position: [518, 144], size: [112, 102], children: {Caption: {text: ABILITIES}}}
      Power:
        scene: barrage/gauge
        position: [518, 160]
        ability: power
        children: {Name: {text: Power}, Key: {actions: [power]}}
      Ultimate:
        scene: barrage/gauge
        position: [518, 187]
        ability: ultimate
        children:
          Icon: {texture: barrage/icon_ultimate}
          Name: {text: Ultimate}
          Key: {actions: [ultimate]}
          Charge: {size: [64, 7], color: gold}
      Dash:
        scene: barrage/gauge
        position: [518, 214]
        ability: dash
        children:
          Icon: {texture: barrage/icon_dash}
          Name: {text: Dash}
          Key: {actions: [dash]}
          Charge: {color: green}
      Refusals: {type: FloatingText, plate: black, rise: 0}
connections:
  - {signal: .warned, to: Siren.play}
  - {signal: .ability_gained, to: Fanfare.play}
