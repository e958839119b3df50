# yaml-language-server: $schema=../../schema.json
format: 1
type: AbilityGauge
children:
  Icon: {type: Sprite, texture: barrage/icon_power, position: [13, 13]}
  Name: {type: Label, position: [24, 2], color: silver}
  Key: {type: KeyLabel, position: [105, 2], align: right, room: 38, color: gold}
  Charge: {type: Bar, position: [24, 15], size: [81, 7], color: cyan}
  Uses: {type: Label, position: [105, 13], align: right}
