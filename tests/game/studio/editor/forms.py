"""What the tests of the Properties, Connections and Tunables tabs share."""


def write(driver, text, name="scenes/thing"):
    """Open a new file of the designer's."""
    path = driver.project.folder / f"{name}.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    driver.project.open(path)
    driver.frames(3)
    return driver.project.file


def select(driver, *paths):
    driver.project.select(*paths)
    driver.frames()


def choose(driver, name):
    """In the list that is open."""
    driver.type(name)
    driver.press("enter")


def pick(driver, field, name):
    driver.click(field)
    choose(driver, name)


def slide(driver, field, *distances):
    """One drag, which stops at each of some distances to the right of where it began."""
    start = driver.point(field)
    driver.hover(field)
    driver.io.mouse_clicked_time[0] = -1000
    driver.mouse(True)
    for distance in distances:
        driver.move(start.x + distance, start.y)
    driver.mouse(False)
    driver.frames()


def mistakes(driver):
    return [problem.message for problem in driver.project.problems if not problem.is_warning]
