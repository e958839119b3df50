# yaml-language-server: $schema=schema.json
format: 1

invaders:
  player:
    speed: 140              # pixels a second
    lives: 3                # enemy shots that end the game; refilled each level
    cooldown: 0.35          # seconds between shots, at least
    bullet_speed: 420       # pixels a second
    safety: 2               # seconds of safety after a hit
  enemies:
    initial_speed: 7        # pixels a second, with every enemy alive
    drop: 12                # pixels down at each turn
    bullet_speed: 115       # pixels a second
    max_bullets: 5          # enemy bullets that may exist at once
    first_shot: 1           # seconds of peace at the start of a level
    shortest_interval: 0.2  # seconds between enemy shots, at least
    longest_interval: 1.2   # seconds between enemy shots, at most
    aim: 0.2                # share of shots from the column nearest the player, 0 to 1
  shields:
    strength: 5             # enemy shots that break a shield
  score:
    base: 10                # points; N ships at once score N x Fibonacci(N + 1) x this
    near_margin: 400        # points below the high score that count as close to it
  level_pause: 1.2          # seconds between the last kill and the fade to the next level
