type: CanvasLayer
children:
  Flash: {type: Fade, color: red, edge: 28, process_mode: always}
  Bar: {type: Panel, size: [640, 36]}
  Cookie: {type: Sprite, texture: snack/cookie, position: [24, 18], scale: [2, 2]}
  Cookies: {type: Label, position: [42, 8], size: 2, color: cream}
  Goal: {type: Label, text: Eat every cookie. Stay out of the light., position: [320, 13], align: center, color: silver}
  Hearts: {type: LifeIcons, spacing: 9, texture: haunt/heart, position: [506, 18], scale: [2, 2]}
  Clock: {type: Sprite, texture: haunt/icon_clock, position: [578, 18]}
  Seconds: {type: Label, text: "120", position: [590, 8], size: 2, color: cream}
