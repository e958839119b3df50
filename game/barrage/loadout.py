"""Another hull and other weapons for the ship."""

from engine import Attack, Node2D, Sprite, SpriteName, prop
from game.barrage.ship import Ship


class Loadout(Node2D):
    """Rides on the ship. Its Attacks named `Shot`, `Power` and `Ultimate` replace those weapons.

    Each starts when its weapon is used, so give it `autostart: false` and `loop: false`.
    """

    hull: SpriteName = prop(
        "", "Replaces the ship's sprite of three rows, with as many frames.", start_only=True
    )

    def ready(self) -> None:
        ship = self.tree.find(Ship)
        if ship is not None and self.hull:
            for sprite in ship.children_of_type(Sprite):
                if sprite.rows == 3:
                    sprite.texture = self.hull

    def process(self, delta: float) -> None:
        if (ship := self.tree.find(Ship)) is not None:
            self.global_position = ship.global_position

    def use(self, weapon: str) -> bool:
        """Start the Attack of that name. Returns False if it has none."""
        attack = next((each for each in self.children_of_type(Attack) if each.name == weapon), None)
        if attack is not None:
            attack.start()
        return attack is not None
