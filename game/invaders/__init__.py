from game import FIRE, MOVE_ACROSS, SHIPPED, Game

GAME = Game(
    name="invaders",
    summary="Shoot one colour to start a chain.",
    order=0,
    nodes="game.invaders.nodes",
    editor="game.studio.hooks.invaders",
    tunables="game.invaders.tunables:Tunables",
    actions=[MOVE_ACROSS, FIRE],
    players=2,
    bot="game.invaders.bot:Bot",
    data=SHIPPED / "data",
    assets=SHIPPED / "assets",
)
