# yaml-language-server: $schema=../schema.json
format: 1
# Its rooms, and all that is in them, were drawn in Tiled: open assets/maps/orangery.tmx.
scene: haunt/house
title: The Orangery
order: 3
ghost_factor: 1.3
speed_factor: 1.15
children:
  House: {map: orangery}
