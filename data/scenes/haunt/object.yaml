# yaml-language-server: $schema=../../schema.json
format: 1
type: Possessable
texture: haunt/teapot
