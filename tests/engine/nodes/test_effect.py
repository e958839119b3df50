from engine import Effect, Node2D, PackedScene, Vec2, spawn_at


def test_an_effect_frees_itself_on_time_even_in_a_pause(tree):
    effect = tree.add(Effect(lifetime=0.5))
    tree.paused = True
    tree.step(29)
    assert effect.is_inside_tree
    tree.step()
    assert effect.is_freed


def test_a_spawned_effect_is_at_a_global_position_and_outlives_its_cause(tree):
    ship = tree.add(Node2D(position=(100, 0))).add_child(Node2D())
    spawn_at(PackedScene(Effect), ship, Vec2(120, 5))
    ship.free()
    assert tree.find(Effect).global_position == (120, 5)
