"""Games from other packages, found through real entry points."""

import importlib
import json
import os
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

import engine
from engine import ContentError
from game import Content, Run
from game.cli.main import main
from game.shell import catalog
from game.shell.app import App
from game.shell.launch import Launch
from game.shell.saves.profile import Profile
from tests.game.playing import command
from tests.game.shell.keys import Person, saved
from tools.games import GAMES
from tools.reference import ROOT

HEAD = """
from pathlib import Path
import attrs
from engine import Node2D, Positive, exposed, prop, required
from game import Action, Addon, Game, Level, Option
DATA = Path(__file__).parent
"""
DIVE = {
    "__init__.py": HEAD
    + """
@attrs.frozen
class Tunables:
    worth: Positive = required("Points for a dive.")

class Player(Node2D):
    def process(self, delta):
        if self.tree.input.is_just_pressed("plunge"):
            self.parent.add_points(int(self.tree.get(Tunables).worth) * self.parent.depth)

class Pool(Level):
    depth: int = prop(1, "Times the points.")

GAME = Game(
    name="dive", nodes=[Player, Pool], tunables=Tunables, data=DATA, actions=[Action("plunge", keys=["j"])],
    options=[Option("depth", {1: "Shallow", 3: "Deep"}, splits_scores=True)],
)
""",
    "tunables.yaml": "dive: {worth: 10}",
    "levels/dive.yaml": "type: Pool\nchildren: {Player: {type: Player}}",
}
WAIT = {
    "__init__.py": HEAD + "GAME = Game(name='wait', data=DATA)",
    "levels/wait.yaml": """
type: Level
children: {Clock: {type: Timer, autostart: true}}
connections:
  - {signal: Clock.timeout, to: .add_points, args: {points: 7}}
  - {signal: Clock.timeout, to: .win}
""",
}
GIFT = {
    "__init__.py": HEAD
    + """
class Gift(Node2D):
    def ready(self):
        self.parent.add_points(500)

GAME = Addon(game="invaders", nodes=[Gift], data=DATA)
""",
    "levels/gifted.yaml": "scene: levels/invaders\ntitle: Gifted\nchildren: {Gift: {type: Gift}}",
}


def broken(code, **files):
    return {"__init__.py": HEAD + code, "levels/odd.yaml": "type: Level", **files}


FAILURES = {
    "no module": (broken("import not_installed"), "No module named 'not_installed'"),
    "syntax": (broken("def ("), "SyntaxError"),
    "exit": (broken("raise SystemExit(3)"), "SystemExit"),
    "not a game": (broken("GAME = 5"), "is not a Game or an Addon"),
    "taken name": (broken("GAME = Game(name='haunt', order=-1, data=DATA)"), "the name `haunt` is taken"),
    "taken flag": (broken("GAME = Game(name='odd', options=[Option('seed')])"), "`seed` is taken"),
    "no data": (broken("GAME = Game(name='odd', data=DATA / 'lost')"), "there is no data folder"),
    "no such game": (broken("GAME = Addon(game='chess')"), "`chess`, which is not installed"),
}
LAZY = broken("GAME = Game(name='odd', nodes='plug_odd.nodes', data=DATA)", **{"nodes.py": "1 / 0"})


@pytest.fixture
def install(tmp_path, monkeypatch):
    site = tmp_path / "site"

    def install(name, files):
        package = f"plug_{name}"
        files = {f"{package}/{path}": text for path, text in files.items()}
        files[f"{package}-1.dist-info/METADATA"] = f"Name: {package}\nVersion: 1\n"
        files[f"{package}-1.dist-info/entry_points.txt"] = f"[invaders.games]\n{name} = {package}:GAME\n"
        for path, text in files.items():
            (site / path).parent.mkdir(parents=True, exist_ok=True)
            (site / path).write_text(text, encoding="utf-8")
        monkeypatch.syspath_prepend(site)
        monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)
        importlib.invalidate_caches()
        catalog._entry_points.cache_clear()

    yield install
    catalog._entry_points.cache_clear()
    for name in [name for name in sys.modules if name.startswith("plug_")]:
        del sys.modules[name]


@pytest.fixture
def start(saves_folder):
    """Starts the program at its first screen."""
    apps = []

    def start():
        content = Content()
        apps.append(App(content, Profile(saves_folder, catalog=content.catalog), Launch(1)))
        apps[-1].go_to_game(content.catalog.home.name)
        apps[-1].tree.step()
        return Person(apps[-1])

    yield start
    for app in apps:
        app.profile.flush()


def invaders(*words):
    """In a new process, as the command finds the games and their flags when it is imported."""
    line = [sys.executable, "-m", "game", *map(str, words)]
    return subprocess.run(line, cwd=ROOT, capture_output=True, text=True)


@pytest.fixture
def check(shipped_files_unchecked):
    return lambda: CliRunner().invoke(main, ["check"], catch_exceptions=False)


def test_two_games_can_each_have_a_type_of_one_name(install):
    install("dive", DIVE)
    content = Content()
    players = [Run(content, game).level.get_node("Player") for game in ("dive", "invaders", "dive")]
    assert [type(each).__module__ for each in players] == ["plug_dive", "game.invaders.player", "plug_dive"]


def test_a_game_gets_a_menu_its_options_and_a_high_score_for_each_value(install, start, saves_folder):
    install("dive", DIVE)
    me = start()
    me.choose("Dive", "Options", "Depth", "Back", "Play")
    me.press("j")
    assert me.level.score == 30
    me.leave()
    assert "000030" in me.labels
    me.choose("Options", "Depth", "Back")
    assert "000000" in me.labels
    me.quit()
    assert "dive.depth" in json.dumps(saved(saves_folder, "settings.json"))


def test_a_games_own_action_is_rebound_on_its_key_page_and_kept(install, start):
    install("dive", DIVE)
    me = start()
    me.choose("Dive", "Options", "Keys, sound and comfort", "Keys and buttons")
    assert me.buttons[:3] == ["Plunge", "Rewind practice", "Pause"]
    me.choose("Plunge")
    me.press("k")
    me.quit()
    me = start()
    me.choose("Dive", "Play")
    me.press("k")
    assert me.level.score == 10


def test_a_games_option_is_a_flag_and_its_tunables_can_be_set(install, tmp_path):
    install("dive", DIVE)
    (tmp_path / "in.yaml").write_text("- {at: 0.1, hold: [plunge]}")
    words = ("--seconds", 1, "--inputs", tmp_path / "in.yaml", "--set", "dive.worth=2")
    assert "score 6," in invaders("simulate", "dive", "--depth", 3, *words).stdout
    assert "choose from 1 Shallow, 3 Deep" in invaders("simulate", "dive", "--depth", 2).stderr
    assert "--depth is for Dive" in invaders("simulate", "haunt", "--depth", 3).stderr


def test_a_game_of_yaml_alone_is_played_scored_and_replayed(install, start):
    install("wait", WAIT)
    me = start()
    me.choose("Wait", "Play")
    me.see_result()
    me.tree.run_for(2)
    me.choose("Go back to main menu")
    assert {"Wait", "000007"} <= set(me.labels)
    me.choose("Records", "Replays")
    me.press("enter")
    me.until(lambda: me.run.is_over)
    assert me.level.score == 7


def test_several_outside_games_share_one_button_of_the_first_screen(install, start):
    install("dive", DIVE)
    install("wait", WAIT)
    me = start()
    me.choose("More games")
    assert me.buttons == ["Dive", "Wait", "Back"]
    me.choose("Wait", "Other games")
    assert me.app.game.name == "invaders"


def test_a_game_that_is_the_first_screen_has_no_button_that_leads_to_it(install, start):
    install("wait", {**WAIT, "__init__.py": HEAD + "GAME = Game(name='wait', data=DATA, order=-1)"})
    me = start()
    assert (me.app.game.name, "Play" in me.buttons, "Other games" in me.buttons) == ("wait", True, False)


def test_an_addon_brings_a_node_and_a_level_to_a_shipped_game(install, start, check):
    install("gift", GIFT)
    me = start()
    me.choose("More levels")
    assert any("gifted" in text.lower() for text in me.buttons)
    run = Run(Content(), "gifted")
    assert (run.level.manifest.name, run.level.score) == ("invaders", 500)
    assert check().exit_code == 0


@pytest.mark.parametrize("failure", FAILURES)
def test_a_plugin_that_fails_gets_one_notice_and_the_rest_runs(install, failure):
    files, cause = FAILURES[failure]
    install("odd", files)
    install("wait", WAIT)
    done = CliRunner().invoke(main, "simulate wait")
    (notice,) = done.stderr.splitlines()
    assert notice.startswith("The plug-in `odd` is left out.")
    assert cause in notice
    assert done.stdout.startswith("won")
    assert Content().catalog.get("haunt").summary


def test_a_notice_is_shown_in_the_window_once(install, start, capsys):
    install("odd", FAILURES["no module"][0])
    me = start()
    assert "plug_odd" in me.app.messages.notice
    me.choose("Play")
    me.tree.run_for(12)
    assert capsys.readouterr().err.count("left out") == 1


def test_a_nodes_module_that_raises_takes_only_its_game_off_the_menu(install, start, capsys):
    install("odd", LAZY)
    me = start()
    me.choose("Odd")
    assert re.search(r"`odd` is left out. ZeroDivisionError.*nodes.py:1", me.app.messages.notice)
    assert "Odd" not in me.buttons
    me.choose("Play")
    me.score_above(0)
    assert capsys.readouterr().err.count("left out") == 1


@pytest.mark.parametrize("words", ["simulate odd", "play odd"])
def test_a_command_that_needs_a_failed_game_fails_with_its_notice(install, words):
    install("odd", LAZY)
    done = invaders(*words.split())
    assert (done.returncode, done.stderr.count("ZeroDivisionError")) == (1, 1)


def test_check_fails_when_a_plugin_does_not_load(install, check):
    install("odd", LAZY)
    done = check()
    assert (done.exit_code, done.stdout, done.stderr.count("ZeroDivisionError")) == (1, "", 1)


def test_a_mistake_in_a_games_tunables_stops_only_that_game(install, check):
    install("dive", {**DIVE, "tunables.yaml": "dive: {wroth: 10}"})
    content = Content()
    assert Run(content, "invaders").level.result == "running"
    with pytest.raises(ContentError, match=r"tunables.yaml:1:8: .*did you mean `worth`"):
        Run(content, "dive")
    assert check().stderr.count("did you mean `worth`") == 1


@pytest.mark.parametrize(
    ("bot", "cause"), [("'plug_odd:Missing'", "has no attribute 'Missing'"), ("Path", "has no `decide`")]
)
def test_a_bad_bot_stops_only_the_bot(install, check, bot, cause):
    install("odd", broken(f"GAME = Game(name='odd', bot={bot}, data=DATA)"))
    assert "running after" in command("simulate", "odd", "--seconds", 1)
    for done in (CliRunner().invoke(main, "simulate odd --bot"), check()):
        (line,) = done.stderr.splitlines()
        assert (done.exit_code, cause in line) == (1, True)


@pytest.mark.parametrize("game", GAMES)
def test_a_shipped_game_hides_no_general_type(content, game):
    general = {*engine.__all__, *content.catalog.kinds("shell")}
    assert general.isdisjoint(content.catalog.kinds(game))


def test_the_engine_and_the_shell_name_no_game():
    # `invaders` is also the name of the package and its command.
    product = r"""invaders[ .-](init|games|testing|replay|play|pack|edit|app|web|\{|")|`invaders` command"""
    product += r"""|or 'invaders'|(version\(|path\(|package_name=)"invaders\""""
    product += r"""|(product|COLLECTION|COLLECTION_TITLE) = "[iI]nvaders\""""
    sources = [path for part in ("engine", "game/shell", "game/cli") for path in (ROOT / part).rglob("*.py")]
    naming = [
        f"{path.name}: {line.strip()}"
        for path in sources
        for line in path.read_text(encoding="utf-8").splitlines()
        if re.search("|".join(GAMES), re.sub(product, "", line), re.IGNORECASE)
    ]
    assert len(sources) > 50
    assert naming == []
