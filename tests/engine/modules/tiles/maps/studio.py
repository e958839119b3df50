"""A designer's folder with a small tile set, and pictures of its maps without a window."""

from PIL import Image, ImageChops

from engine import Folders, Library, SceneTree
from engine.backend.batch import Batch
from engine.core.color import WHITE
from engine.core.geometry import Rect, Vec2
from tests.engine.scenes.desk import Desk

RED, GREEN, BLUE, GOLD = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255, 200, 0, 255)
CLEAR = (0, 0, 0, 0)
LEVEL = "{type: TileMap, map: m}"


def tile_set(tiles="", more=""):
    """Tiles 1 to 3 are red, green and blue. Tile 4 is gold, with a red pixel at [1, 0]."""
    size = 'tilewidth="4" tileheight="4"'
    return f'<tileset firstgid="1" name="set" {size} {more}><image source="set.png"/>{tiles}</tileset>'


def properties(**values):
    lines = (f'\n<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{''.join(lines)}</properties>"


def tile(number, **values):
    return f'<tile id="{number - 1}">{properties(**values)}</tile>'


def layer(*cells, more="", inside=""):
    return f'<layer {more}>{inside}<data encoding="csv">{",".join(map(str, cells))}</data></layer>'


def objects(*lines, more=""):
    return f"<objectgroup {more}>\n" + "\n".join(lines) + "\n</objectgroup>"


def tmx(*layers, size=(2, 1), cell=(4, 4), sets=None, more=""):
    """The first layer starts on line 3, if the tile set is on one line."""
    shape = f'width="{size[0]}" height="{size[1]}" tilewidth="{cell[0]}" tileheight="{cell[1]}"'
    return "\n".join([f"<map {shape} {more}>", sets or tile_set(), *layers, "</map>"])


class Painter(Batch):
    """Draws what is neither turned nor scaled, with the atlas's own images."""

    def __init__(self, folders):
        super().__init__(folders)
        self.drawn = []

    def picture(self, picture, at=(0, 0)):
        self._add(self.atlas._compose(picture), at, WHITE)

    def stretch(self, name, target, source=None, tint=WHITE):
        image = self.atlas.image(name).crop(source)
        self._add(image.resize(tuple(map(round, target.size)), Image.Resampling.NEAREST), target[:2], tint)

    def rect(self, target, color):
        self._add(Image.new("RGBA", tuple(map(round, target.size)), "white"), target[:2], color)

    def _add(self, image, at, tint):
        image = ImageChops.multiply(image, Image.new("RGBA", image.size, tuple(round(255 * x) for x in tint)))
        corner = (round(self.place[0] + at[0]), round(self.place[1] + at[1]))
        self.drawn.append((self.place[6], image, corner))


class Studio(Desk):
    def __init__(self, folder):
        super().__init__(folder)
        self.library = Library(Folders([folder], [folder / "assets"]), self.library.types)
        sheet = Image.new("RGBA", (16, 4))
        for index, color in enumerate((RED, GREEN, BLUE, GOLD)):
            sheet.paste(color, tuple(map(int, Rect(0, 0, 4, 4).moved(Vec2(4 * index, 0)))))
        sheet.putpixel((13, 0), RED)
        self.image("set.png", sheet)

    def image(self, name, image):
        image.save(self.write(f"assets/maps/{name}", b""))

    def map(self, text, scene=LEVEL, name="m.tmx"):
        self.write(f"assets/maps/{name}", text)
        self.tree = SceneTree()
        return self.tree.add(self.build(scene))

    def wrong(self, text, scene=LEVEL, name="m.tmx"):
        self.write(f"assets/maps/{name}", text)
        return [each.removeprefix("assets/maps/") for each in self.mistakes(scene)]

    @property
    def warnings(self):
        return [f"{at.line}: {message.removeprefix('warning: ')}" for at, message in self.library.warnings]

    def picture(self):
        self.painter = Painter(self.library.folders)
        self.tree.draw(self.painter)
        result = Image.new("RGBA", (640, 360))
        for _, image, corner in sorted(self.painter.drawn, key=lambda each: each[0]):
            result.alpha_composite(image, corner)
        return result

    def pixels(self, *points):
        return list(map(self.picture().getpixel, points or ((0, 0), (4, 0))))
