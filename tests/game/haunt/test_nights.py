import pytest

from engine import Button, Door, Place, SpeechBox, Vec2, hit
from engine.backend.batch import Batch
from game import Content, Run, Skill
from game.haunt.bot import Bot
from game.haunt.nodes import Ghost, HauntHUD, Lamp, SaltLine, Spectre
from game.shell.app import App
from game.shell.saves.profile import Profile
from game.studio.lint.scene import lint
from game.studio.picking import global_box
from tests.engine.core.probes import Recorder

NIGHTS = ["lodge", "farmhouse", "mill", "rectory", "inn", "school", "castle"]
EXPERT = Skill(reaction=0.07, aim_error=1.0, foresight=0.9)
TWO_ROOMS = [
    "#" * 22,
    *["#" + "." * 20 + "#"] * 5,
    "#" * 10 + ".." + "#" * 10,
    "#" + "." * 20 + "#",
    "#" * 22,
]
DOOR = "Door: {scene: haunt/door, position: [176, 104]}\n"
KEY = "Key: {scene: haunt/key, position: [280, 56]}\n"
LAMP = "Lamp: {scene: haunt/lamp, position: [168, 24], room: [16, 16, 200, 40]}"


def with_apron(game):
    game.grandma.apron = True
    game.take("Broom")
    game.take("Shaker")
    game.grandma.facing = "right"
    return game


def formed(game, scene, x, y):
    """A ghost that is ready to hunt, from the right of Grandma toward a girl on her left."""
    game.girl.position = Vec2(24, 56)
    ghost = game.bring(scene, x, y)
    game.play(game.tunables.ghosts.forming + 0.05)
    return ghost


def locked(night, nodes):
    game = night(TWO_ROOMS, nodes)
    game.grandma.blocked_by = game.girl.blocked_by = ("door",)
    return game


def errands(night, seed):
    nodes = "\n".join(f"E{x}: {{scene: haunt/objective, position: [{24 + 4 * x}, 24]}}" for x in range(4))
    game = night(nodes=nodes, settings=["girl.wait=0"], seed=seed)
    game.girl.shuffles = True
    game.play(5)
    return [each["name"] for each in game.seen("objective_reached")][:12]


def test_an_apron_holds_the_salt_while_her_hand_holds_the_broom(night):
    game = with_apron(night())
    game.tap("grab")
    assert game.grandma.tool.name == "Broom"
    assert len(game.tree.find_all(SaltLine)) == 1


def test_a_shaker_in_the_apron_lays_no_more_until_it_has_filled_again(night):
    game = with_apron(night())
    game.tap("grab")
    game.play(game.tunables.salt.refill - 0.2)
    game.tap("grab")
    assert len(game.seen("salt_laid")) == 1
    game.play(0.2)
    game.tap("grab")
    assert len(game.seen("salt_laid")) == 2


def test_the_broom_does_nothing_to_a_wraith(night):
    game = with_apron(night())
    wraith = formed(game, "wraith", 12, 3)
    game.play(1, "fire")
    assert (wraith.hits, wraith.is_inside_tree) == (0, True)


@pytest.mark.parametrize(("scene", "points"), [("wraith", 300), ("blob", 250)])
def test_salt_dispels_a_wraith_or_a_blob_whole_and_scores(night, scene, points):
    game = with_apron(night(settings=["score.second=0"]))
    formed(game, scene, 13, 3)
    game.tap("grab")
    game.play(2)
    assert (game.tree.find_all(Spectre), game.level.score) == ((), points)


def test_a_wraith_comes_through_walls_and_frightens_her_once(night):
    game = night(TWO_ROOMS, Girl=(1, 5))
    game.bring("wraith", 1, 7)
    game.play(4)
    assert (game.girl.fear, game.tree.find_all(Spectre)) == (90, ())


def test_the_broom_bursts_a_blob_into_three_wisps(night):
    game = with_apron(night())
    formed(game, "blob", 11, 3)
    game.tap("fire")
    assert ["wisps" in each.groups for each in game.tree.find_all(Spectre)] == [True] * 3


@pytest.mark.parametrize(("way", "hits"), [((1, 0), 0), ((-1, 0), 1), ((0, 1), 1)])
def test_a_knight_guards_only_its_front(night, way, hits):
    knight = formed(night(), "knight", 15, 3)
    hit(knight, weapon="broom", direction=Vec2(*way))
    assert (knight.heading, knight.hits) == ("left", hits)


@pytest.mark.parametrize("scene", ["knight", "lady"])
def test_salt_dazes_and_lowers_a_guard_once_for_each_line(night, scene):
    game = with_apron(night())
    ghost = formed(game, scene, 12, 3)
    game.tap("grab")
    game.play(0.5)
    place = ghost.position
    game.tap("fire")
    game.play(1)
    assert (ghost.hits, ghost.position) == (1, place)
    game.play(ghost.daze)
    assert ghost.position.x < place.x - 16


def test_the_grey_ladys_bar_shows_her_strength(night):
    game = night()
    lady = game.bring("lady", 15, 3)
    lady.hits = lady.strength // 4
    game.play(0)
    assert lady.get_node("Strength").value == 0.75


def test_a_door_stops_grandma_who_has_no_key(night):
    game = locked(night, DOOR + KEY)
    game.play(1, "down")
    assert game.grandma.position.y < 96


def test_a_key_opens_its_door_and_is_used_up(night):
    game = locked(night, DOOR + KEY)
    game.play(1.3, "right")
    game.play(1.3, "left")
    game.play(1, "down")
    assert game.seen("door_opened") == [{"lock": "brass"}]
    assert game.grandma.position.y > 112
    assert "Key" not in [each.name for each in game.house.children]


def test_a_key_opens_no_door_with_another_lock(night):
    game = locked(night, DOOR + "Key: {scene: haunt/key, position: [168, 56], lock: glass}")
    game.play(1, "down")
    assert (game.seen("key_taken"), game.seen("door_opened")) == ([{"lock": "glass"}], [])


def test_the_girl_gives_up_at_a_locked_door_and_loses_courage(night):
    toys = "Toys: {scene: haunt/objective, position: [168, 120]}\n"
    cake = "Cake: {scene: haunt/objective, position: [24, 24]}"
    game = locked(night, DOOR + KEY + toys + cake)
    game.girl.position = Vec2(168, 80)
    game.girl.patience = 2
    game.play(2)
    assert game.girl.fear == 100
    game.play(1)
    assert (game.girl.fear, game.girl.objective.name) == (95, "Cake")


def test_the_dark_wears_her_down_until_its_lamp_is_lit(night):
    game = night(nodes=LAMP)
    game.play(4)
    assert [(each["fear"], each["by"]) for each in game.seen("fear_changed")] == [(97, "dark"), (94, "dark")]
    game.play(5, "up")
    assert (game.tree.find(Lamp).is_lit, game.girl.fear) == (True, 94)


def test_errands_come_in_a_new_order_with_each_once_a_round_and_none_twice_running(night):
    runs = [errands(night, seed) for seed in range(3)]
    assert len({tuple(each) for each in runs}) == 3
    for names in runs:
        assert [len(set(names[start : start + 4])) for start in (0, 4, 8)] == [4, 4, 4]
        assert all(name != names[index] for index, name in enumerate(names[1:]))


@pytest.mark.parametrize(("before", "after"), [(50, 55), (98, 100)])
def test_an_errand_gives_courage_back_up_to_a_full_bar(night, before, after):
    game = night(nodes="Cake: {scene: haunt/objective, position: [28, 24]}")
    game.girl.comfort = 5
    game.girl.fear = before
    game.play(1)
    assert game.girl.fear == after


def test_ghosts_come_in_the_order_of_the_rota(night):
    game = night(settings=["ghosts.first=0", "ghosts.interval=0.1"])
    game.level.rota = tuple(game.content.library.load(f"haunt/{each}") for each in ("knight", "ghost"))
    game.play(0.25)
    assert [type(each) for each in game.tree.find_all(Ghost)] == [Spectre, Ghost, Spectre]


def test_a_night_with_its_own_seconds_ends_then(night):
    game = night()
    game.level.seconds = 1
    game.play(1)
    assert game.level.result == "won"


def test_the_houses_grow_night_by_night_to_more_than_a_screen():
    content = Content()
    sizes = [Run(content, f"haunt_nights/{each}", 1).level.house.grid.bounds.size for each in NIGHTS]
    areas = [size.x * size.y for size in sizes]
    assert areas == sorted(set(areas))
    assert sizes[-1].x > 640 and sizes[-1].y > 360


def test_the_bot_fetches_keys_opens_doors_and_lights_lamps():
    run = Run(Content(settings=["haunt.ghosts.first=999"]), "haunt_nights/mill", 1)
    bot = Bot(run.level, EXPERT)
    assert run.tree.find_all(Door)
    for _ in range(20 * 60):
        run.step(bot.decide())
    assert (run.tree.find_all(Door), run.tree.find(Lamp).is_lit) == ((), True)


def test_the_bot_salts_a_wraith(night):
    game = with_apron(night(Grandma=(3, 3)))
    formed(game, "wraith", 12, 3)
    bot = Bot(game.level, EXPERT)
    for _ in range(8 * 60):
        game.run.step(bot.decide())
    assert (len(game.seen("ghost_salted")), game.girl.fear) == (1, 100)


@pytest.mark.parametrize(("key", "is_warned"), [("[280, 56]", False), ("[280, 120]", True)])
def test_check_warns_of_a_door_whose_key_is_behind_it(night, key, is_warned):
    nodes = DOOR + f"Key: {{scene: haunt/key, position: {key}}}"
    game = night(TWO_ROOMS, nodes, base="haunt/night")
    warnings = [each.message for each in lint(game.content, game.run.recorder.source)]
    assert any("`Door` can never be opened" in each for each in warnings) == is_warned


def test_the_menu_opens_the_seven_nights_and_starts_the_first(content):
    app = App(content, Profile())
    app.go_to("haunt/menu")
    app.screen.get_node("%Nights").press()
    app.pages[-1].get_node("Menu").children_of_type(Button)[0].press()
    assert (app.session.run.level.title, app.session.run.level.stage_count) == ("Seven nights", 7)


def test_the_hud_says_what_is_still_to_fetch(night):
    game = night(base="haunt/night")
    hud = game.tree.find(HauntHUD)
    game.take("Broom")
    assert hud.hands.text.endswith("Fetch the salt")
    game.take("Shaker")
    assert hud.hands.text.endswith(": salt")


@pytest.mark.parametrize(("scene", "is_shown"), [("wraith", True), ("ghost", False)])
def test_a_prompt_offers_salt_for_a_ghost_that_the_broom_cannot_hurt(night, scene, is_shown):
    game = with_apron(night(base="haunt/night"))
    formed(game, scene, 13, 3)
    prompt = game.tree.find(HauntHUD).prompt
    assert (prompt.visible and "salt its way" in prompt.text) == is_shown


def test_the_salt_prompt_stays_away_once_she_has_laid_a_line(night):
    game = with_apron(night(base="haunt/night"))
    game.tap("grab")
    game.play(game.tunables.salt.refill + 0.1)
    formed(game, "wraith", 13, 3)
    assert game.grandma.pocket.is_full and not game.tree.find(HauntHUD).prompt.visible


def test_courage_left_at_dawn_pays_fifty_a_percent_in_the_seven_nights(night):
    game = night(base="haunt/night", settings=["score.second=0"])
    game.level.seconds = 1
    game.girl.fear = 40
    game.play(1)
    assert game.level.score == 2000


def calm_night(night):
    game = night(base="haunt/night", settings=["score.second=0", "ghosts.first=100"])
    game.level.seconds = 100
    game.play(0.1)
    return game


def points_in(game, seconds):
    before = game.level.score
    game.play(seconds)
    return game.level.score - before


def test_each_ten_seconds_without_a_fright_pay_more_up_to_a_thousand(night):
    game = calm_night(night)
    assert [points_in(game, 10) for _ in range(4)] == [200, 500, 1000, 1000]


def test_a_fright_starts_the_calm_again(night):
    game = calm_night(night)
    game.play(29)
    game.girl.frighten()
    assert [points_in(game, 9.9), points_in(game, 0.2)] == [0, 200]


@pytest.mark.parametrize(
    ("grandma", "girl", "top"), [(180, 180, True), (180, 92, False), (92, 180, False), (268, 92, True)]
)
def test_speech_keeps_clear_of_grandma_and_if_it_can_of_the_girl(night, grandma, girl, top):
    game = night(base="haunt/night")
    box = game.tree.find(SpeechBox)
    box.say("Boo")
    for node, y in ((game.grandma, grandma), (game.girl, girl)):
        node.global_position = Vec2(320, y) - game.tree.camera_offset
    canvas = Recorder()
    heights = []
    canvas.outline = lambda rect, color: heights.append(box.position.y + rect.center.y)
    box.draw(canvas)
    assert heights == [92 if top else 268]


@pytest.mark.parametrize("rotation", [90, -90, 270])
def test_a_door_in_an_upright_wall_fills_its_box_and_its_padlock_is_upright(night, rotation):
    game = night(TWO_ROOMS, f"Door: {{scene: haunt/door, position: [176, 56], rotation: {rotation}}}")
    door = game.house.get_node("Door")
    canvas = Recorder()
    door.paint(canvas, Place())
    marks = {mark.what: (mark.at, mark.rotation) for mark in canvas.marks if mark.kind == "sprite"}
    assert marks == {"haunt/door_side": ((176, 56), 0), "haunt/lock": ((176, 54), 0)}
    leaves = door.get_node("Leaves")
    box = global_box(leaves, leaves.extent(Batch(Content().folders))).moved(-game.house.global_position)
    assert box == pytest.approx(door.footprint)


def test_a_door_that_lies_across_is_seen_from_the_front(night):
    canvas = Recorder()
    locked(night, DOOR).house.get_node("Door").paint(canvas, Place())
    assert [(mark.what, mark.at) for mark in canvas.marks] == [
        ("haunt/door", (176, 100)),
        ("haunt/lock", (176, 102)),
    ]
