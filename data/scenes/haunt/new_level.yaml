# yaml-language-server: $schema=../../schema.json
format: 1
# The editor's new levels begin as copies of this.
scene: haunt/house
title: New level
order: 10
children:
  House:
    position: [96, 88]
    rows: |
      ##W##L##P##W###GGLGGWGGGLGG#
      #kk...ff....h#cvcnc,,,,,,dd#
      #............#,,,,,,,,,,,,,#
      #............G,,,,,,,,,,,,,#
      #....R........,,,,,,tt,,,,,#
      #.............,,,,,,tt,,,,,#
      #............#,,,,,,,,,,,,,#
      #............#,,,,,,,,,,,,,#
      #............#,,,,,,,,,,,,,#
      #............#,,,,,,,,,,,,,#
      #l..sss.....g#o,,,,,,,,,,,l#
      ############################
    children:
      Girl: {position: [104, 88]}
      Grandma: {position: [136, 88]}
      Broom: {position: [152, 120]}
      Shaker: {position: [72, 120]}
      Cake: {scene: haunt/objective, title: a slice of cake, position: [328, 104]}
      Book: {scene: haunt/objective, title: a story book, position: [40, 40]}
      Teapot: {scene: haunt/object, texture: haunt/teapot, position: [376, 72]}
      Lair1: {position: [392, 152]}
      Lair2: {scene: haunt/lair, position: [24, 136]}
