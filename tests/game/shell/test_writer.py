from game.shell.saves import writer
from game.shell.saves.writer import BackgroundWriter


def test_a_file_that_changes_all_the_time_is_written_seldom_and_its_last_change_is_kept(monkeypatch):
    monkeypatch.setattr(writer, "SECONDS_BETWEEN_WRITES", 3600)
    background = BackgroundWriter()
    written = []
    background.submit("scores", lambda: written.append(0))
    background.flush()
    for score in range(1, 200):
        background.submit("scores", lambda score=score: written.append(score))
    before_flush = list(written)
    background.flush()
    assert before_flush == [0]
    assert len(written) <= 3
    assert written[-1] == 199
