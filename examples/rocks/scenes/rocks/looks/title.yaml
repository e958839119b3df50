type: Node2D
children:
  Rock1: {scene: rocks/looks/rock, texture: rocks/large, fps: 10, position: [84, 96], children: &bob {Bob: {type: Oscillate, by: [4, 7], seconds: 7}}}
  Rock2: {scene: rocks/looks/rock, texture: rocks/large, fps: 9, position: [556, 176], children: *bob}
  Rock3: {scene: rocks/looks/rock, texture: rocks/medium, fps: 13, position: [528, 52]}
  Rock4: {scene: rocks/looks/rock, texture: rocks/medium, fps: 15, position: [62, 262]}
  Rock5: {scene: rocks/looks/rock, position: [126, 190], children: *bob}
  Rock6: {scene: rocks/looks/rock, position: [596, 96]}
  Logo: {type: Sprite, texture: rocks/logo, position: [320, 84], children: {Bob: {type: Oscillate, by: [0, 2], seconds: 4}}}
  Goal: {type: Label, text: Three waves. Three ships. No brakes., position: [320, 132], align: center, color: silver}
  Panel: {type: Panel, position: [166, 156], size: [308, 120]}
  Large: {scene: rocks/looks/rock, texture: rocks/large, fps: 10, position: [212, 192]}
  Medium: {scene: rocks/looks/rock, texture: rocks/medium, fps: 14, position: [290, 192]}
  Small: {scene: rocks/looks/rock, position: [356, 192]}
  Saucer: {type: AnimatedSprite, texture: rocks/saucer, frames: 6, fps: 10, position: [426, 192]}
  LargePoints: &points {type: Label, text: "20", position: [212, 221], align: center, color: gold}
  MediumPoints: {<<: *points, text: "50", position: [290, 221]}
  SmallPoints: {<<: *points, text: "100", position: [356, 221]}
  SaucerPoints: {<<: *points, text: "500", position: [426, 221]}
  Turn: &name {type: Label, text: Turn, position: [186, 252], color: gray}
  Thrust: {<<: *name, text: Thrust, position: [278, 252]}
  Fire: {<<: *name, text: Fire, position: [378, 252]}
  TurnKeys: &keys {type: KeyLabel, actions: [left, right], position: [216, 252], color: cyan}
  ThrustKey: {<<: *keys, actions: [up], position: [318, 252]}
  FireKey: {<<: *keys, actions: [fire], position: [404, 252]}
  Prompt:
    type: Label
    text: Fire to launch
    position: [320, 294]
    align: center
    size: 2
    color: yellow
    children:
      Blink: {type: Tweener, to_opacity: 0.35, seconds: 0.6, back_and_forth: true}
