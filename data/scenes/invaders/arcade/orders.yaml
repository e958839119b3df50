# yaml-language-server: $schema=../../../schema.json
format: 1
# As a formation's child, sends its divers down one by one.
type: Sequence
loop: true
steps: [{wait: 2.6}, {call: {to: ..send, args: {group: divers}}}]
