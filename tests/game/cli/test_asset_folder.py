def test_sprites_that_lie_beside_the_scenes_are_sent_to_the_assets_folder(invaders, tmp_path):
    for name, text in {"scenes/jar.yaml": "type: Sprite\ntexture: jar", "sprites/jar.png": ""}.items():
        (tmp_path / "own" / name).parent.mkdir(parents=True)
        (tmp_path / "own" / name).write_text(text)
    result = invaders("check own/scenes/jar.yaml --data own", status=1)
    assert "move the folder own/sprites into own/assets" in result.output
