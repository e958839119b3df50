"""A level of each game, made with nothing typed but names and numbers, and then played."""

from game.shell.run.content import Content
from game.shell.run.run import Run
from tests.game.studio.editor.forms import choose, pick, select


def new_level(edit, game):
    driver = edit()
    driver.click(f"new:{game}")
    choose(driver, "Mine")
    return driver


def add(driver, parent, name):
    select(driver, parent)
    driver.press("ctrl+a")
    choose(driver, name)
    driver.frames()
    return driver.project.selected


def saved_run(driver):
    driver.press("ctrl+s")
    assert driver.project.problems == []
    return Run(Content(driver.project.folder), "mine", seed=1)


def play(run, ticks):
    for _ in range(ticks):
        run.step()


def test_an_invaders_wave_with_a_saucer_that_shakes_the_camera(edit):
    driver = new_level(edit, "invaders")
    add(driver, ".", "Spawner")
    pick(driver, "spawns", "saucer")
    driver.fill("interval", "1")
    driver.fill("position.x", "140")
    driver.fill("position.y", "26")
    driver.click("Connections")
    pick(driver, "Connect a signal", "Spawner.spawned")
    choose(driver, "Camera.shake")
    run = saved_run(driver)
    assert driver.project.file.connections()[0]["to"] == "Camera.shake"
    play(run, 90)
    saucer = run.tree.nodes_in_group("saucers")[0]
    assert saucer.global_position.x > 150
    assert abs(saucer.global_position.y - 26) <= 3


def test_a_barrage_attack(edit):
    driver = new_level(edit, "barrage")
    select(driver, "Timeline/Phase2/Boss/Form/Attack")
    pick(driver, "add:steps", "laser")
    driver.fill("steps.5.count", "3")
    select(driver, ".")
    driver.fill("phase", "2")
    run = saved_run(driver)
    beams = []
    while not beams and run.tree.ticks < 600:
        run.step()
        beams = [node for node in run.level.walk() if type(node).__name__ == "LaserBeam"]
    assert beams[0].rays.count == 3


def test_a_haunt_house(edit):
    driver = new_level(edit, "haunt")
    driver.fill("ghost_factor", "2")
    wish = add(driver, "House", "haunt/objective")
    driver.fill("title", "her slippers")
    thing = add(driver, "House", "haunt/object")
    pick(driver, "texture", "doll")
    driver.fill("position.x", "280")
    run = saved_run(driver)
    play(run, 30)
    assert run.level.ghost_factor == 2
    assert run.level.get_node(wish).title == "her slippers"
    assert run.level.get_node(thing).texture == "haunt/doll"
