# yaml-language-server: $schema=../../../schema.json
format: 1
# Sends a saucer across the top every so often.
type: Spawner
position: [120, 22]
spawns: invaders/arcade/saucer
delay: 4
interval: 15
