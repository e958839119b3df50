# yaml-language-server: $schema=../../schema.json
format: 1
# The editor's new levels begin as copies of this.
scene: levels/invaders
title: New level
order: 10
children:
  Formation:
    position: [224, 52]
    layout: |
      ...YYY...
      .RRR?GGG.
      BB?????BB
      B.?...?.B
