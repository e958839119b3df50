# yaml-language-server: $schema=../../schema.json
format: 1
# What every dialog inherits: a dimmed screen, a panel and a title.
type: Page
children:
  Shade: {type: ColorRect, size: [640, 360], color: "#0b0a1490"}
  Panel: {type: Panel, position: [210, 110], size: [220, 136]}
  Title: {type: Label, position: [320, 122], align: center, size: 2, color: cream}
