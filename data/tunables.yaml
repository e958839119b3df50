# yaml-language-server: $schema=schema.json
format: 1

invaders:
  player:
    speed: 140              # pixels a second
    lives: 3                # enemy shots that end the game; refilled each level
    cooldown: 0.35          # seconds between shots, at least
    bullet_speed: 420       # pixels a second
    safety: 2               # seconds of safety after a hit
    shots: 1                # bullets of one ship that may exist at once
    through_shields: 0      # 1 if its bullets pass through the shields
  enemies:
    initial_speed: 7        # pixels a second, with every enemy alive
    drop: 12                # pixels down at each turn
    bullet_speed: 115       # pixels a second
    max_bullets: 5          # enemy bullets that may exist at once
    first_shot: 1           # seconds of peace at the start of a level
    shortest_interval: 0.2  # seconds between enemy shots, at least
    longest_interval: 1.2   # seconds between enemy shots, at most
    aim: 0.2                # share of shots from the column nearest the player, 0 to 1
  chains:
    longest: 5              # ships that one chain destroys, at most
    extra_spread: 0         # steps added to each formation's spread
    diagonal: 0             # 1 if chains also spread diagonally
    jumps: 0                # 1 if chains jump over one empty cell
  shields:
    strength: 5             # enemy shots that break a shield
  score:
    base: 10                # points; N ships at once score N x Fibonacci(N + 1) x this
    near_margin: 400        # points below the high score that count as close to it
  level_pause: 1.2          # seconds between the last kill and the fade to the next level

barrage:
  phase_seconds: [30, 30, 30, 90]  # seconds, for each phase
  ship:
    speed: 135              # pixels a second
    focus_speed: 55         # pixels a second while focus is held
    radius: 1.5             # pixels; the hitbox
    health: 100             # points in the full bar, refilled at each phase
    damage: 10              # points of health that a bullet or a collision takes
    safety: 1.2             # seconds of safety after a hit
    cooldown: 0.1           # seconds between regular shots
    bullet_speed: 520       # pixels a second
  power:
    damage: 12              # regular hits that it is worth
    cooldown: 8             # seconds
    bullet_speed: 460       # pixels a second
  ultimate:
    share: 0.6666666667     # share of a boss's full bar that it takes
    uses: 3                 # uses in a whole game
    cooldown: 1             # seconds
  dash:
    speed: 330              # pixels a second
    seconds: 0.3            # seconds that it lasts; nothing hits the ship meanwhile
    cooldown: 1.5           # seconds, from its start
  health:
    grunt: 2                # regular hits
    strong_grunt: 4         # regular hits
    mid_boss: 120           # regular hits
    final_boss: 165         # regular hits, for each form
  score:
    hit: 50                 # points for each regular hit
    grunt: 100              # points
    strong_grunt: 300       # points
    mid_boss: 500           # points
    final_boss: 1000        # points, once, for the last form
  boss:
    freeze: 3               # seconds that a special attack freezes a boss
    interlude: 1.2          # seconds before each form fights or can be hit
  difficulty:
    grunt_toughness: 3      # times the health of grunts, on difficulty 2
    boss_toughness: 2       # times the health of bosses, on difficulty 2
    health_share: 0.5       # share of the ship's health, on difficulty 3

haunt:
  time_limit: 60            # seconds to hold out for
  grandma:
    speed: 84               # pixels a second
    reach: 20               # pixels within which she can pick a thing up
  girl:
    speed: 30               # pixels a second
    wait: 3                 # seconds at each objective
  fear:
    ghost: 10               # percent lost to a ghost's touch
    possessed: 15           # percent lost to a possessed item's touch
    grace: 1                # seconds after a touch in which no other counts
    stages: [80, 60, 40, 20]  # percent at which the portrait changes
  ghosts:
    first: 3                # seconds before the first one appears
    interval: 4             # seconds from one to the next
    most: 10                # ghosts and possessed items at once
    forming: 1              # seconds that a new one takes to start hunting
    speed: 36               # pixels a second
    hits: 2                 # broom hits that dispel one
    recoil: 0.8             # seconds that a ghost or a possessed item backs away after a touch
    poltergeist_every: 3    # one ghost in this many is the kind that possesses things
    lure: 150               # pixels of detour that a poltergeist makes to possess a thing
  possessed:
    speed: 42               # pixels a second
    hits: 3                 # broom hits that turn one back
  broom:
    reach: 26               # pixels in front of Grandma
    width: 30               # pixels across the swing
    cooldown: 0.35          # seconds between swings
    knock_back: 30          # pixels
    stun: 0.3               # seconds that the knock-back takes
  salt:
    seconds: 10             # seconds until a line fades and the shaker comes back
    reach: 4                # cells that a line runs each way, unless a wall ends it
    refill: 5               # seconds until a shaker in an apron is full again
  score:
    second: 10              # points for each second survived
    objective: 50           # points for each objective reached
    ghost: 100              # points for each ghost dispelled
    possessed: 200          # points for each item turned back
    fear: 20                # points, on a win, for each percent left in the fear bar
