from tools.app.screen import Screen


def test_dropped_text_is_ignored_and_a_dropped_file_reaches_the_game(launch, display, tmp_path):
    file = tmp_path / "é broken.pack"
    file.write_text("not a pack")
    game = launch()
    screen = Screen(display)
    try:
        screen.drag(int(game.window), "text/plain")
        screen.drop(file, int(game.window))
        game.wait_until(lambda: file.name in game.errors)
    finally:
        screen.disconnect()
    game.click_close_button()
    assert game.exit_status() == 0
