# yaml-language-server: $schema=../../schema.json
format: 1
# The credits, which roll up the left of an ending's picture. A game sets the title, and fills the cast.
type: Node2D
children:
  Band: {type: ColorRect, size: [240, 360], color: "#0b0a14d8"}
  Roll:
    type: Node2D
    position: [120, 240]
    children:
      Rise: {type: Tweener, move_by: [0, -1100], seconds: 36, ease: linear}
      Title: {type: Label, align: center, size: 2, color: gold}
      CastHeading: &heading {type: Label, text: WITH, position: [0, 50], align: center, color: gold}
      Cast: {type: Node2D, position: [0, 76]}
      MadeHeading: {<<: *heading, text: "DESIGN, CODE, ART AND MUSIC", position: [0, 590]}
      Made: &names {type: Label, text: The invaders project, position: [0, 606], align: center, color: cream}
      BuiltHeading: {<<: *heading, text: BUILT ON, position: [0, 644]}
      Built:
        <<: *names
        position: [0, 660]
        text: "Python\npyglet\nNumPy\nPillow\nattrs and cattrs\nruamel.yaml\nsoundfile and libsndfile\nClick\nplatformdirs\nfilelock\nBeautiful Soup\nZstandard"
      Debt: {<<: *names, text: "With thanks to all who make them,\nand to Godot for its ideas.", position: [0, 820], color: silver}
      Thanks: {type: Label, text: "Thank you\nfor playing", position: [0, 1010], align: center, size: 2, color: cream}
