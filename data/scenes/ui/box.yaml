# yaml-language-server: $schema=../../schema.json
format: 1
type: Panel
texture: ui/inset
size: [112, 44]
children:
  Caption: {type: Label, position: [7, 3], color: gray}
