"""A new user's first sitting in the editor's window, typing only names and numbers.

Its arguments are the designer's folder, and a folder for the pack and a picture of each step.
"""

import sys
from pathlib import Path

from tests.game.studio.editor.driver import Driver
from tests.game.studio.editor.forms import pick

output = Path(sys.argv[2])
driver = Driver(Path(sys.argv[1]), window=True)


def look(name):
    driver.screenshot(output / f"{name}.png")
    assert not driver.project.problems, driver.project.problems


def new_level(game, title):
    driver.press("ctrl+n")
    driver.click(f"new:{game}")
    driver.fill("Title", title)
    driver.frames()


def add(words):
    driver.click("Add node")
    driver.type(words)
    driver.press("enter")


def watch_the_bot(name):
    driver.click("Bot")
    driver.frames(30, seconds=0.1)
    assert driver.ui.viewport.running.ticks > 60
    look(name)
    driver.click("Stop")


look("welcome")

new_level("invaders", "Saucer wave")
driver.click("Painting")
driver.click("swatch:G")
driver.drag((224, 132), (320, 132))
driver.press("escape")
add("saucer")
driver.drag(driver.project.scene.origin(driver.project.selected), (160, 28))
look("wave")
watch_the_bot("wave played")

new_level("barrage", "Star storm")
driver.project.select("Timeline/Phase2/Boss/Form/Attack")
driver.frames()
pick(driver, "add:steps", "ring")
driver.fill("steps.5.count", "24")
pick(driver, "steps.5.bullet", "bullets/star")
look("attack")
watch_the_bot("attack played")

new_level("haunt", "Small house")
driver.click("Painting")
driver.click("swatch:x")
driver.click((280, 240))
driver.press("escape")
add("cat")
look("house")
watch_the_bot("house played")

driver.click("File")
driver.click("Make a pack...")
driver.type("First Steps")
driver.fill("Folder", str(output))
look("pack")
driver.close()
