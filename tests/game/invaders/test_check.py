"""What `check` says of a level that would start, but not do what its designer meant."""

import pytest

from tests.game.playing import mistakes_in, write

WING = "Wing: {type: Formation, position: [200, 160], rows: 1}"


@pytest.mark.parametrize(
    ("child", "points_at", "says"),
    [
        ("Formation: {rows: 15}", "15}", "it starts at or below the player's row"),
        ("Formation: {spacing: [40, 20]}", "[40", "pixels wide, but the field is 352"),
        ("Player: {position: [320, 20]}", "[320, 20]", "the player starts at or above the formation"),
        ("Formation: {scale: [2, 2]}", "[2, 2]", "as if it had no `scale`"),
        ("Formation: {rotation: 45}", "45", "as if it had no `rotation`"),
        (WING, "Wing", "{signal: Wing.scored, to: .add_points}"),
        ("Stray: {type: Enemy}", "Stray", "an Enemy comes from a Formation"),
        ("Bunker: {scene: invaders/shield}", "Bunker", "hidden behind a side panel"),
        ("Player: {speed: 200}", "speed", "; set `invaders.player.speed` in the tunables"),
        (
            "Formation: {max_bullets: 9}",
            "max_bullets",
            "; set `invaders.enemies.max_bullets` in the tunables",
        ),
    ],
)
def test_check_points_into_the_designers_own_file(content, tmp_path, child, points_at, says):
    path = write(tmp_path, f"scene: levels/invaders\nchildren:\n  {child}\n")
    ((text, message),) = mistakes_in(content, path)
    assert text.startswith(points_at)
    assert says in message


def test_a_second_formation_is_fine_once_it_is_connected(content, tmp_path):
    wires = "connections: [{signal: Wing.scored, to: .add_points}]"
    assert (
        mistakes_in(content, write(tmp_path, f"scene: levels/invaders\nchildren: {{{WING}}}\n{wires}")) == []
    )
