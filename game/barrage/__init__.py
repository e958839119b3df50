from game import FIRE, MOVE, SHIPPED, Action, Game, Option

DIFFICULTIES = {0: "0 Unhurt", 1: "1 Regular", 2: "2 Tough foes", 3: "3 Half health"}

GAME = Game(
    name="barrage",
    summary="Three minutes of bullet hell.",
    order=1,
    nodes="game.barrage.nodes",
    editor="game.studio.hooks.barrage",
    tunables="game.barrage.tunables:Tunables",
    actions=[
        MOVE,
        FIRE,
        Action("focus", keys=["lshift", "rshift", "pad_leftshoulder"], shared=True),
        Action("power", keys=["x", "pad_x"], shared=True),
        Action("ultimate", keys=["v", "pad_y"], shared=True),
        Action("dash", keys=["c", "pad_b"], shared=True),
    ],
    options=[
        Option(
            "difficulty",
            DIFFICULTIES,
            default=1,
            hint="Each has its own high score.",
            splits_scores=True,
            shared=True,
        ),
        Option("phase", values={}, hint="The phase to start in."),
    ],
    bot="game.barrage.bot:Bot",
    data=SHIPPED / "data",
    assets=SHIPPED / "assets",
)
