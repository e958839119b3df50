# yaml-language-server: $schema=../../../schema.json
format: 1
# As a formation's child, sends its divers down in quick succession.
type: Sequence
loop: true
steps: [{wait: 1.5}, {call: {to: ..send, args: {group: divers}}}]
