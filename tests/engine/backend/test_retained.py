"""What a Batch keeps between frames equals a fresh drawing."""

import copy
from random import Random

import attrs
import numpy as np
import pytest

from engine import (
    WHITE,
    Area,
    Bar,
    CanvasLayer,
    Color,
    ColorRect,
    Fade,
    FloatingText,
    Folders,
    Label,
    LifeIcons,
    Node,
    Node2D,
    PackedScene,
    Panel,
    Particles,
    Rect,
    SceneTree,
    Sprite,
    Starfield,
    Vec2,
)
from engine.backend import retained
from engine.backend.batch import Batch
from engine.backend.frame import QUAD
from engine.core.canvas import Canvas, Place
from engine.core.properties import properties_of
from engine.core.snapshot import load_state, save_state
from game.studio.reload import patch

RED = Color.parse("red")
COLORS = [WHITE, RED, Color(0.3, 0.9, 0.7, 0.6), Color(1, 1, 1, 0)]
VALUES = {
    "position": [Vec2(0, 0), Vec2(10.3, -7.1), Vec2(200, 90.5), Vec2(33.3, 90.5)],
    "rotation": [0.0, 0.0, 30.0, -100.5],
    "scale": [Vec2(1, 1), Vec2(1, 1), Vec2(-1, 1), Vec2(0.7, 2.1)],
    "tint": [WHITE, WHITE, *COLORS],
    "opacity": [1.0, 1.0, 0.3, 0.0],
    "visible": [True, True, True, False],
    "z_index": [0, 0, 1, -2],
    "y_sort": [False, True],
    "layer": [-1, 0, 1],
    "texture": ["ui/panel", "ui/heart", "ui/space"],
    "frames": [1, 2],
    "rows": [1, 2],
    "frame": [0, 1],
    "row": [0, 1],
    "centered": [True, False],
    "glow": [False, True],
    "frame_size": [None, None, (3, 3)],
    "frame_margin": [0, 0, 1],
    "frame_spacing": [0, 0, 1],
    "text": ["one two", "", 1, 1.0],
    "color": COLORS,
    "back": COLORS,
    "align": ["left", "right"],
    "wrap": [0.0, 20.0],
    "shadow": [True, False],
    "value": [0.0, 0.4, 1.0],
    "most": [1, 2],
    "size": [Vec2(30, 20), Vec2(640, 360)],
    "edge": [0.0, 2.0],
    "amount": [0.0, 0.5],
    "count": [0, 1, 3],
    "spacing": [5.0, 14.0],
}
NOT_VARIED = {"process_mode", "groups", "time_scale", "seconds", "font", "font_size"}


class Fresh(Batch):
    """Walks the tree, as any other canvas does."""

    _paint_children = Canvas._paint_children
    rects = Canvas.rects

    def _add_kept(self, draw, arguments, at):
        return False


class Ticking(Sprite):
    def draw(self, canvas):
        canvas.rect(Rect(0, 0, 1 + self.tree.ticks, 1), RED)


class Growing(ColorRect):
    def extent(self, canvas):
        return Rect(0, 0, 1 + self.tree.ticks, 1)


class Shifted(Node2D):
    def paint(self, canvas, place):
        super().paint(canvas, place._replace(x=place.x + self.tree.ticks))


class Flickering(Sprite):
    @property
    def glow(self):
        return self.is_inside_tree and self.tree.ticks % 2 == 1

    @glow.setter
    def glow(self, value):
        pass


class Blinking(Sprite):
    visible = Flickering.glow


class Heart(Sprite):
    texture = "ui/heart"
    z_index = 1


class Keeping(Node2D):
    def draw(self, canvas):
        canvas.keep(self.draw_count, self.tree.ticks % 3)

    @staticmethod
    def draw_count(canvas, count):
        canvas.text(str(count), Vec2(0.3, 7))
        canvas.sprite("ui/heart", (count, 0.1), size=0.7)
        if count == 1:
            canvas.rect(canvas.screen, RED)
        if count == 2:
            canvas.rects(np.array([[0.0], [1], [5], [6]]), [RED], np.array([0]), (0, 40.5))


OWN = [Ticking, Growing, Shifted, Flickering, Blinking, Heart, Keeping]
WITH_FEW_CHOICES = (Area, Particles, FloatingText, Starfield)
SPRITES = [Sprite, Sprite, Heart, Node2D, Area, Node]
KINDS = [*SPRITES * 3, CanvasLayer, Label, ColorRect, Panel, Bar, Fade, LifeIcons, *WITH_FEW_CHOICES, *OWN]


def choices(kind):
    names = properties_of(Node2D if kind in WITH_FEW_CHOICES else kind)
    values = {name: VALUES[name] for name in names if name not in NOT_VARIED}
    return {**values, "size": [1, 2]} if kind is Label else values


def scene(random, kinds, depth):
    kind = random.choice(kinds)
    chosen = {name: random.choice(values) for name, values in choices(kind).items() if random.random() < 0.3}
    count = random.choice([0, 1, 3]) if depth else 0
    if kind is Starfield:
        chosen["count"] = 4
    children = {f"N{index}": scene(random, kinds, depth - 1) for index in range(count)}
    return PackedScene(
        kind, {"texture": "ui/heart", **chosen} if issubclass(kind, Sprite) else chosen, children
    )


def change(random, tree, kinds):
    nodes = list(tree.root.walk())[1:]
    node = random.choice(nodes)
    is_top = node.parent is tree.root
    match random.randrange(20):
        case 0:
            node.add_child(scene(random, kinds, 1).instantiate())
        case 1 if not is_top:
            random.choice([node.free, node.queue_free])()
        case 2 if not is_top:
            node.reparent(random.choice([each for each in nodes if node not in each.lineage()]))
        case 3:
            node.parent.move_child(node, random.randrange(len(node.parent.children)))
        case 4:
            node.reset()
        case 5:
            node.reset_children()
        case 6:
            children = {**node.packed.children, "N0": scene(random, kinds, 1)}
            patch(node, attrs.evolve(node.packed, children=dict(reversed(children.items()))))
        case 7:
            tree.camera_offset = random.choice(VALUES["position"])
        case 8:
            tree.step(random.choice([1, 40]))
        case 9:
            for each in tree.find_all(Particles):
                each.burst()
            for each in tree.find_all(FloatingText):
                each.pop_up("10")
        case _ if values := choices(type(node)):
            name = random.choice(list(values))
            setattr(node, name, random.choice(values[name]))


def drawing(batch, tree):
    runs = batch.collect(tree)
    return [(run.page, np.frombuffer(b"".join(run.parts), np.float32)) for run in runs], len(
        batch.screen_fills
    )


def assert_same(batch, tree):
    fresh = copy.copy(batch)
    fresh.__class__ = Fresh
    kept_runs, kept_veils = drawing(batch, tree)
    fresh_runs, fresh_veils = drawing(fresh, tree)
    assert kept_veils == fresh_veils
    for (page, quads), (fresh_page, fresh_quads) in zip(kept_runs, fresh_runs, strict=True):
        assert page is fresh_page
        assert np.allclose(quads, fresh_quads, rtol=2e-7, atol=1e-9)


@pytest.mark.parametrize("kinds", [SPRITES, KINDS], ids=["sprites", "all"])
@pytest.mark.parametrize("seed", range(8))
def test_what_is_kept_equals_a_fresh_drawing_after_any_change(content, monkeypatch, seed, kinds):
    monkeypatch.setattr(retained, "MANY_SPRITES", 3)
    random = Random(seed)
    tree = SceneTree()
    children = {f"N{index}": scene(random, kinds, 2) for index in range(6)}
    tree.add(PackedScene(Node2D, {}, children).instantiate())
    batch = Batch(content.folders)
    other = Batch(content.folders)
    saved = save_state(tree, None, {"root": tree.root})
    for _ in range(100):
        match random.randrange(50):
            case 0:
                saved = save_state(tree, None, {"root": tree.root})
            case 1:
                load_state(saved, tree, {"root": tree.root})
            case 2:
                # The renderer makes a new one for a new atlas or palette.
                batch = Batch(content.folders, {RED: Color.parse("blue"), WHITE: RED})
            case 3:
                random.choice(list(tree.root.walk())).paint(other, Place())
            case _:
                for _ in range(random.choice([1, 1, 4])):
                    change(random, tree, kinds)
        assert_same(batch, tree)


@pytest.mark.parametrize(
    ("kind", "count"),
    [
        (Sprite, retained.MANY_SPRITES),
        *((kind, 1) for kind in (Sprite, Label, ColorRect, Panel, Bar, Fade, LifeIcons)),
    ],
)
def test_every_drawn_property_is_followed(content, kind, count):
    tree = SceneTree()
    holder = tree.add(Node2D())
    nodes = [holder.add_child(kind()) for _ in range(count)]
    batch = Batch(content.folders)
    shown = {"texture": "ui/heart", "text": "one two", "frames": 2, "rows": 2, "value": 0.4, "amount": 0.5}
    for name in shown.keys() & properties_of(kind):
        setattr(nodes[0], name, shown[name])
    for node in (nodes[0], holder):
        for name, values in choices(type(node)).items():
            for value in (*values, getattr(node, name)):
                setattr(node, name, value)
                assert_same(batch, tree)
                tree.step()


def crowd(tree):
    return [tree.add(Sprite(texture="ui/heart", position=(x, 0))) for x in range(retained.MANY_SPRITES)]


def test_many_sprites_are_built_at_once_and_an_unchanged_label_is_not_drawn_again(tree, monkeypatch):
    sprites = crowd(tree)
    tree.add(Label(text="still"))
    batch = Batch(Folders())
    batch.collect(tree)
    sprites[0].position += (1, 1)
    monkeypatch.setattr(batch, "_quad", None)
    monkeypatch.setattr(batch, "text", None)
    [run] = batch.collect(tree)
    assert len(run.parts) == 2


def visits(monkeypatch):
    visited = []
    paint = retained.CanvasItem.paint
    monkeypatch.setattr(
        retained.CanvasItem, "paint", lambda item, *rest: (visited.append(item.node), paint(item, *rest))
    )
    return visited


def test_a_frame_visits_only_what_has_changed_and_each_own_draw(tree, monkeypatch):
    holders = [tree.add(Node2D()) for _ in range(3)]
    moved, _, own = (
        each.add_child(kind()) for each, kind in zip(holders, (Label, Label, Ticking), strict=True)
    )
    batch = Batch(Folders())
    batch.collect(tree)
    visited = visits(monkeypatch)
    moved.position = (1, 1)
    holders[1].visible = True
    batch.collect(tree)
    assert visited == [holders[0], moved, holders[2], own]


def test_a_camera_move_visits_nothing_blank_and_no_still_layer_is_visited(tree, monkeypatch):
    sprite = tree.add(Sprite(texture="ui/heart"))
    sprite.add_child(Node2D()).add_child(Particles())
    tree.add(Label(text="hidden", visible=False))
    layer = tree.add(CanvasLayer())
    layer.add_child(Label(text="still"))
    batch = Batch(Folders())
    batch.collect(tree)
    visited = visits(monkeypatch)
    batch.collect(tree)
    assert visited == []
    tree.camera_offset = Vec2(5, 5)
    batch.collect(tree)
    assert visited == [sprite, layer]


@pytest.mark.parametrize(("name", "value"), [("opacity", 0.0), ("position", Vec2(1e60, 0))])
def test_what_only_its_parent_kept_from_showing_comes_back(tree, name, value):
    holder = tree.add(Node2D(**{name: value}))
    holder.add_child(Node2D()).add_child(Sprite(texture="ui/heart"))
    batch = Batch(Folders())
    batch.collect(tree)
    setattr(holder, name, getattr(Node2D(), name))
    assert len(drawing(batch, tree)[0][0][1]) == 14


def test_a_kept_drawing_is_made_once_wherever_it_is_put():
    batch = Batch(Folders())
    counts = []

    def draw(canvas, count):
        counts.append(count)
        canvas.rect(Rect(count, 0, 9, 9), RED)

    for x, count in ((0, 1), (20, 1), (20, 2)):
        batch.place = Place(x)
        batch.keep(draw, count)
    assert counts == [1, 2]
    assert [QUAD.unpack(part[2])[0] for part in batch.parts] == [1, 21, 22]


def test_a_sprite_too_far_off_to_pack_is_left_out_of_many(tree):
    crowd(tree)[3].position = (1e60, 0)
    assert_same(Batch(Folders()), tree)


def test_a_table_inside_another_follows_moves_whichever_of_them_drew_last(tree, monkeypatch):
    monkeypatch.setattr(retained, "MANY_SPRITES", 3)
    holders = [tree.add(Node2D()) for _ in range(3)]
    inner = [holders[1].add_child(Sprite(texture="ui/heart")) for _ in range(3)]
    batch = Batch(Folders())
    # A holder that sorts its children has the outer table give way to the inner one.
    for step, is_sorted in enumerate([False, True, False, True]):
        holders[1].y_sort = is_sorted
        for _ in range(2):
            inner[1].position += (step + 1, 3)
            inner[2].rotation += 10
            inner[0].opacity *= 0.9
            assert_same(batch, tree)


def test_an_error_in_one_of_many_sprites_names_it(tree):
    sprite = crowd(tree)[3]
    sprite.opacity = "half"
    with pytest.raises(TypeError) as raised:
        Batch(Folders()).collect(tree)
    assert sprite.node_path in raised.value.__notes__[0]


def test_an_observer_sees_every_node_after_the_one_that_sets_it(tree):
    seen = []

    class Watcher(Node):
        def paint(self, canvas, place):
            canvas.observer = seen.append if tree.ticks else None

    tree.add(Watcher())
    nodes = [*crowd(tree), tree.add(Label()), tree.add(Node()).add_child(Area())]
    batch = Batch(Folders())
    batch.collect(tree)
    tree.step()
    batch.collect(tree)
    assert seen == nodes
