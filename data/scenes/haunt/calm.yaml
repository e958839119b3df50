# yaml-language-server: $schema=../../schema.json
format: 1
# Points that grow for as long as the girl has no fright. Each fright calls `start`.
type: Sequence
steps:
  - wait: 10
  - call: {to: group(level).add_points, args: {points: 200}}
  - call: {to: Words.pop_up, args: {text: Calm +200, color: mint}}
  - call: Hum.play
  - wait: 10
  - call: {to: group(level).add_points, args: {points: 500}}
  - call: {to: Words.pop_up, args: {text: Calmer +500, color: mint}}
  - call: Hum.play
  - repeat:
      times: 100
      do:
        - wait: 10
        - call: {to: group(level).add_points, args: {points: 1000}}
        - call: {to: Words.pop_up, args: {text: Calmest +1000, color: mint}}
        - call: Hum.play
children:
  Words: {type: FloatingText, position: [0, -30], lifetime: 1.5, rise: 10, plate: "#0b0a14c0", z_index: 10}
  Hum: {type: Sound, sound: haunt/calm}
