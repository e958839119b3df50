# The mark over whoever has noticed the girl. It tells the level through the group `caught`.
type: Label
text: "!"
size: 2
align: center
color: red
opacity: 0
z_index: 10
children:
  Raise:
    type: Sequence
    autostart: false
    steps:
      - call: group(caught).start
      - set: {to: {opacity: 1}}
      - tween: {to: {opacity: 0}, seconds: 1.5, ease: in}
