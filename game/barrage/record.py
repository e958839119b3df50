from engine import Button, Count, prop
from engine.core.properties import LevelName
from game.shell.navigator import Navigator
from game.shell.profile import Profile
from game.shell.readouts import score_key


class RecordButton(Button):
    """Starts the phase after the last one completed, or says why it cannot."""

    level: LevelName = prop("levels/barrage", "The level whose record it loads.")
    phases: Count = prop(4, "How many phases that level has.")

    @property
    def _completed(self) -> int:
        return self.tree.get(Profile).record(score_key(self.level))

    def ready(self) -> None:
        done = self._completed
        self.disabled = not 0 < done < self.phases
        if not done:
            self.detail, self.hint = "None", "There is no record yet. Complete a phase to make one."
        elif self.disabled:
            self.detail, self.hint = (
                "All done",
                f"All {self.phases} phases are completed: there is none left to load.",
            )
        else:
            self.detail, self.hint = (
                f"Phase {done} done",
                f"Start phase {done + 1}, with its abilities and score 0.",
            )

    def press(self) -> None:
        super().press()
        if not self.disabled and self.is_inside_tree:
            self.tree.get(Navigator).play(self.level, {"phase": self._completed + 1})
