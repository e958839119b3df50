"""Whole jobs, done with the mouse. Only names and numbers are typed."""

from game import Content, Run
from tests.game.studio.editor.forms import slide


def click(driver, *labels):
    for label in labels:
        driver.click(label)


def make_campaign(driver):
    """`campaigns/trio`: three stages, with two cards and a choice. It is left unsaved."""
    click(driver, "File", "New campaign...")
    driver.type("Trio")
    click(driver, "A new Invaders level", "Create", "New stage", "Add a choice", "New stage", "Add a card")
    driver.fill("parts.6.title", "Half way", index=0)
    driver.drag("part:5", "part:3", "part:2")


def make_breakout(driver):
    """`levels/bricks`, from the bare level: 14 bricks of 10 points, and one ball. It is saved."""

    def add(kind, parent):
        click(driver, f"node:{parent}", "Add node")
        driver.click(f"add:{kind}", times=2)

    click(driver, "File", "New game...")
    driver.type("Bricks")
    click(driver, "Create", "node:Goal", "Delete node", "Sprites", "Sprites folder", "folder:invaders")

    add("Area", ".")
    click(driver, "solid")
    slide(driver, "size.x", 10, 16)
    driver.drag("sprite:invaders/saucer", (10, 10), driver.project.scene.origin("Area"))
    add("Health", "Area")
    driver.fill("points", "10")
    driver.click("node:Area", button=1)
    click(driver, "Save branch as a scene...", "Save scene", "Delete node")

    add("Spawner", ".")
    click(driver, "Painting", "New entry", "source:area", "Rectangle")
    driver.drag((240, 68), (432, 84))
    click(driver, "Painting")

    driver.drag((180, 180), (320, 332))
    click(driver, "solid")
    driver.fill("size.x", "64")
    click(driver, "node:Player/Steer")
    driver.fill("speed.x", "300")
    driver.fill("speed.y", "0")

    add("Body", ".")
    driver.fill("bounce.x", "1")
    driver.fill("bounce.y", "1")
    driver.drag("sprite:invaders/player_bullet", (10, 10), driver.project.scene.origin("Body"))
    add("Drift", "Body")
    driver.fill("velocity.x", "130")
    driver.fill("velocity.y", "-200")
    add("Harm", "Body")
    click(driver, "pick:hurts.1", "offer:targets")
    add("Bounds", "Body")
    click(driver, "does", "offer:bounce")

    click(driver, "Connections", "Connect a signal", "offer:Body/Bounds.crossed", "offer:.lose")
    click(driver, "connections.1.when.side", "offer:bottom")
    click(driver, "node:Spawner", "Connect a signal", "offer:Spawner.cleared", "offer:.win")

    click(driver, "node:.", "Add node")
    driver.type("score")
    driver.click("add:ui/score_board", times=2)
    click(driver, "Save")


def play_breakout(folder, follows_ball):
    """Returns the result and the score."""
    run = Run(Content(folder), "bricks", seed=1)
    paddle = run.level.get_node("Player")
    ball = run.level.get_node("Body")
    while run.level.result == "running" and run.tree.ticks < 40_000:
        run.step(["right" if follows_ball and ball.position.x > paddle.position.x else "left"])
    return run.level.result, run.level.score
