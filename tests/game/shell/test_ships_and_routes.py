"""A campaign's ships, how they are earned, and its routes."""

import pytest

from engine import ContentError
from game import Content, Run
from game.invaders.tunables import Tunables
from game.shell.run.playback import first_difference, replay_run
from game.studio.lint.scene import lint
from tests.game.playing import Played, command, mistakes_in, write
from tests.game.shell.keys import Person

FORK = "campaigns/fork"
CAMPAIGN = """
type: Campaign
upgrades:
  spare: {title: Spare, boosts: [{tunable: invaders.player.lives, plus: 1}]}
ships:
  scout: {title: Scout}
  racer:
    title: Racer
    after_stage: 1
    boosts: [{tunable: invaders.player.speed, times: 2}]
    adds: {type: Sequence, steps: [{set: {node: group(player), to: {opacity: 0.5}}}]}
parts:
  - stage: plain
  - route:
      ways:
        near: {title: Near, parts: [stage: {scene: plain, title: N1}, stage: {scene: plain, title: N2}]}
        far:
          title: Far
          parts: [stage: {scene: plain, title: F1}, choice: {}, stage: {scene: plain, title: F2}]
  - stage: {scene: plain, title: End}
"""
LEVEL = """
type: InvadersLevel
children:
  Formation: {type: Formation, rows: 1, columns: 1}
  Player: {type: Player, position: [320, 326]}
  Curtain: {type: Fade}
"""


@pytest.fixture
def mine(tmp_path):
    write(tmp_path, LEVEL, "mine/levels/plain.yaml")
    write(tmp_path, CAMPAIGN, "mine/campaigns/fork.yaml")
    return Content(tmp_path / "mine")


def titles_played(run):
    titles = []
    while not run.is_over:
        if run.stage and run.stage.result == "running":
            titles.append(run.stage.title)
            run.stage.win()
        run.step(run.idle_actions())
    return titles


@pytest.mark.parametrize(("options", "speed", "opacity"), [({}, 140, 1), ({"ship": "racer"}, 280, 0.5)])
def test_a_ship_boosts_each_stage_and_adds_its_scene(mine, options, speed, opacity):
    run = Played(mine, FORK, **options)
    run.step()
    assert (run.stage.tree.get(Tunables).player.speed, run.stage.player.opacity) == (speed, opacity)


@pytest.mark.parametrize(("cleared", "flown"), [(0, ""), (1, "racer")])
def test_a_ship_can_be_taken_only_once_it_is_earned_and_the_replay_knows(mine, cleared, flown):
    run = Played(mine, FORK, cleared=cleared)
    run.hold(1)
    run.tap("right")
    run.tap("fire")
    run.hold(1)
    assert run.level.flown == flown
    replay = run.recorder.replay
    assert first_difference(replay_run(mine, replay, "run"), replay) is None


def test_clearing_its_stage_earns_a_ship_for_the_next_run(mine, saves_folder):
    me = Person.launch(mine, saves_folder)
    me.app.play(FORK)
    assert me.level.interlude.locked == (1,)
    me.tree.run_for(1)
    me.tree.input.key("enter", True)
    me.tree.step(2)
    me.run.stage.win()
    me.tree.step(2)
    me.app.session.restart()
    assert me.level.interlude.locked == ()
    assert me.run.recorder.replay.options["cleared"] == 1
    me.profile.flush()


@pytest.mark.parametrize(("seed", "way"), [(2, ["N1", "N2"]), (1, ["F1", "F2"])])
def test_a_route_plays_one_way_and_joins_again(mine, seed, way):
    run = Run(mine, FORK, seed)
    assert titles_played(run) == ["", *way, "End"]
    assert (run.level.result, run.level.record, run.level.stage_count) == ("won", 4, 4)


@pytest.mark.parametrize(
    ("chosen", "title", "taken"),
    [((), "N2", ()), (("route:far", "spare"), "F2", ("spare",)), (("route:gone",), "N2", ())],
)
def test_a_run_that_starts_past_a_fork_takes_the_saved_way_or_the_first(mine, chosen, title, taken):
    run = Run(mine, FORK, 1, {"stage": 3, "chosen": chosen})
    assert (run.stage.title, run.level.taken) == (title, taken)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (", stage: {scene: plain, title: F2}", "", "as many stages as the first"),
        ("after_stage: 1", "after_stage: 5", "could never be earned"),
        ("{title: Scout}", "{title: Scout, after_stage: 1}", "a new player has"),
        ("invaders.player.speed", "barrage.ship.speed", "would change nothing"),
        ("ships:", "ship: racr\nships:", "no ship `racr`"),
    ],
)
def test_mistakes_in_ships_and_routes_are_named(mine, tmp_path, old, new, message):
    [(_, found)] = mistakes_in(mine, write(tmp_path, CAMPAIGN.replace(old, new)))
    assert message in found


def test_check_tries_an_added_scene_in_a_stage(mine, tmp_path):
    with pytest.raises(ContentError, match="opacty"):
        lint(mine, write(tmp_path, CAMPAIGN.replace("opacity", "opacty")))


def test_the_ship_flag_names_a_ship(mine, tmp_path):
    words = ("simulate", "fork", "--data", tmp_path / "mine", "--seconds", 0.1, "--events", "--ship")
    assert '"ship": "racer"' in command(*words, "racer")
    with pytest.raises(AssertionError, match="no ship `tank`"):
        command(*words, "tank")


def test_check_reports_every_added_scene_at_once(mine, tmp_path):
    spare = "spare: {title: Spare, adds: {type: Sequence, steps: [{free: ../Shield}]}, "
    text = CAMPAIGN.replace("opacity", "opacty").replace("spare: {title: Spare, ", spare)
    with pytest.raises(ContentError, match=r"(?s)Shield.*opacty"):
        lint(mine, write(tmp_path, text))


@pytest.mark.parametrize(("players", "left"), [(1, "Alone"), (2, "Together")])
def test_an_added_scene_has_only_the_nodes_for_that_many_players(mine, tmp_path, players, left):
    text = """
        type: Campaign
        ships:
          scout:
            title: Scout
            adds:
              type: Node
              children:
                Alone: {type: Node, groups: [one_player, added]}
                Together: {type: Node, groups: [two_players, added]}
        parts: [stage: {scene: plain, most_players: 2}]
    """
    run = Played(mine, write(tmp_path, text), players=players)
    assert [node.name for node in run.stage.tree.nodes_in_group("added")] == [left]
