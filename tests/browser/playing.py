"""What a player does, with waits on the game's own clock."""

import base64
import io

from PIL import Image

IN_PLAY = "app.session and not app.pages and app.session.run.tree.ticks"
HERO = "app.session.run.tree.nodes_in_group('player')[0].position"


def ticks(tab, count=2):
    tab.wait_until(f"app.tree.ticks >= {tab.value('app.tree.ticks') + count}")


def play(tab, level="invaders"):
    tab.run(f"app.play({level!r})")
    tab.wait_until(f"not app.starter.is_busy and {IN_PLAY}")


def shoot_until_a_score(tab):
    while not (score := tab.value("app.session.run.level.score")):
        assert not tab.value("app.session.run.is_over or app.tree.paused")
        tab.page.keyboard.press("Space")
        ticks(tab, 10)
    return score


def press(tab, button):
    """One of the page's own."""
    tab.page.click("#more")
    tab.page.click(f"#{button}")


def download(tab, button):
    with tab.page.expect_download() as waited:
        press(tab, button)
    return waited.value.path()


def drop(tab, name, data):
    tab.page.evaluate(
        """([name, text]) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([Uint8Array.from(atob(text), (c) => c.charCodeAt())], name));
            document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
        }""",
        [name, base64.b64encode(data).decode()],
    )


def told(tab, words):
    tab.wait_until(f"any({words!r} in each for each in (app.messages.notice, *app.profile.notices))")


def place_of(tab, button):
    """Where a button of the menu is in the page."""
    x, y = tab.value(f"app.screen.get_node({button!r}).global_position")
    box = tab.page.locator("canvas").bounding_box()
    scale = min(box["width"] / 640, box["height"] / 360)
    return box["x"] + box["width"] / 2 + (x - 320) * scale, box["y"] + box["height"] / 2 + (y - 180) * scale


def picture(tab, tree):
    """Of a tree that Python in the page names, at twice its size. It is read before the browser clears it."""
    draw = f"r = site.window._renderer; r.show(r.collect({tree}), (1280, 720)); site.window.on_expose()"
    read = """code => {
        const canvas = Object.assign(document.querySelector("canvas"), {width: 1280, height: 720});
        invaders.python.runPython(code);
        return canvas.toDataURL();
    }"""
    data = base64.b64decode(tab.page.evaluate(read, draw).partition(",")[2])
    return Image.open(io.BytesIO(data)).convert("RGB")
