from engine import SCREEN, Child, Color, FloatingText, Label, LifeIcons, Node2D, Sound, Vec2, exposed
from game.invaders.field import FIELD
from game.invaders.level import InvadersLevel
from game.invaders.player import Player
from game.invaders.scoring import points_for
from game.invaders.tunables import Tunables

CHAIN_COLORS = [Color.parse(name) for name in ("white", "cyan", "mint", "yellow", "pink")]
HALF_DIGIT_WIDTH = 3
POINTS_MARGIN = 5


class HUD(Node2D):
    """The lives and level of Invaders, and the points where they fall."""

    lives = Child(LifeIcons, "%Lives")
    level_number = Child(Label, "%Level")
    banner = Child(Label, "%Banner")
    points = Child(FloatingText, "%Points")
    worth = Child(Label, "%Worth")
    chain_sound = Child(Sound, "%ChainSound")

    def ready(self) -> None:
        base = self.tree.get(Tunables).score.base
        self.worth.text = "\n".join(str(points_for(ships + 1, base)) for ships in range(len(CHAIN_COLORS)))
        self._update_labels()

    def process(self, delta: float) -> None:
        # Wait until the bullets have moved. The last hit pauses the tree, and would leave a life showing.
        self.call_deferred(self._update_labels)

    def _update_labels(self) -> None:
        level = self.tree.find(InvadersLevel)
        player = self.tree.find(Player)
        if level is not None and player is not None:
            self.lives.count = player.lives
            self.level_number.text = str(level.number)

    @exposed
    def show_points(self, points: int, ships: int = 1, at: Vec2 = SCREEN.center) -> None:
        """Show the points of a hit, larger for a longer chain."""
        ships = max(1, min(ships, len(CHAIN_COLORS)))
        text = f"+{points}"
        size = 2 if ships > 2 else 1
        # Keep the text clear of the side panels.
        room = FIELD.grown(-len(text) * size * HALF_DIGIT_WIDTH - POINTS_MARGIN, 0)
        self.points.pop_up(text, room.nearest(at), CHAIN_COLORS[ships - 1], size)
        if ships > 1:
            self.chain_sound.play(2 ** ((ships - 2) * 4 / 12))

    @exposed
    def announce_level(self, level: int) -> None:
        """Show a banner with the level's number."""
        self.announce(f"LEVEL {level}")

    @exposed
    def announce(self, text: str) -> None:
        """Show a banner for a moment."""
        self.banner.text = text
        self.banner.opacity = 1.0
        self.banner.kill_tweens()
        self.banner.create_tween().to(self.banner, "opacity", 0.0, 0.4, delay=1.0)
