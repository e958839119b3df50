from game import FIRE, MOVE, SHIPPED, Action, Game, Option

GAME = Game(
    name="haunt",
    summary="Grandma against the ghosts.",
    order=2,
    nodes="game.haunt.nodes",
    editor="game.studio.hooks.haunt",
    tunables="game.haunt.tunables:Tunables",
    actions=[
        MOVE,
        FIRE,
        Action("grab", keys=["e", "x", "pad_x"], title="Pick up", shared=True, keys_2=["period", "rshift"]),
    ],
    options=[Option("resume_held_key", title="Held key resumes", has_flag=False, shared=True)],
    players=2,
    bot="game.haunt.bot:Bot",
    data=SHIPPED / "data",
    assets=SHIPPED / "assets",
)
