"""Menu nodes that start a phase or a boss form that the player has reached."""

import functools

from engine import Button, ContentError, Count, LevelName, prop
from game import ListMenu, Shell
from game.barrage.level import BarrageLevel


class RecordButton(Button):
    """Starts the phase after the furthest one completed, or says why it cannot."""

    level: LevelName = prop("levels/barrage", "The level whose record it loads.", start_only=True)
    phases: Count = prop(4, "How many phases that level has.", start_only=True)

    @property
    def _completed(self) -> int:
        return self.tree.get(Shell).record(self.level)

    def ready(self) -> None:
        done = self._completed
        self.disabled = not 0 < done < self.phases
        if not done:
            self.detail = "None"
            self.hint = "There is no record yet. Complete a phase to make one."
        elif self.disabled:
            self.detail = "All done"
            self.hint = f"All {self.phases} phases are completed: choose any on the start screen."
        else:
            self.detail = f"Phase {done} done"
            self.hint = f"Start phase {done + 1}, with its abilities and score 0."

    def press(self) -> None:
        super().press()
        if not self.disabled and self.is_inside_tree:
            self.tree.get(Shell).play(self.level, {"phase": self._completed + 1})


class PhaseList(ListMenu):
    """A menu with a button for each phase of a level, above its own buttons. Those reached can be started."""

    level: LevelName = prop("levels/barrage", "The level whose phases it lists.", start_only=True)

    def fill(self) -> None:
        play = functools.partial(self.tree.get(Shell).play, self.level)
        try:
            level = self.tree.get(Shell).preview(self.level)
        except ContentError:
            self.offer("The level", "has mistakes", "Choose it to see what is wrong.", play)
            return
        completed = self.tree.get(Shell).record(self.level)
        for number, phase in enumerate(level.phases if isinstance(level, BarrageLevel) else (), 1):
            text = f"{number}  {phase.title or 'PHASE'}"
            if number > completed + 1:
                hint = f"Complete phase {number - 1} to reach it."
                self.add_child(Button(text=text, detail="Locked", hint=hint, disabled=True))
            else:
                start = functools.partial(play, {"phase": number})
                hint = f"Start phase {number}, with its abilities and score 0."
                self.offer(text, "Done" if number <= completed else "Reached", hint, start)


class PatternList(ListMenu):
    """A menu with a button for each boss form of some levels. Those that were met can be practised."""

    levels: tuple[LevelName, ...] = prop((), "The levels. Each needs `records: patterns`.", start_only=True)

    def fill(self) -> None:
        shell = self.tree.get(Shell)
        for name in self.levels:
            play = functools.partial(shell.play, name)
            try:
                level = shell.preview(name)
            except ContentError:
                self.offer(name, "has mistakes", "Choose it to see what is wrong.", play)
            else:
                if isinstance(level, BarrageLevel):
                    self._list(name, level)

    def _list(self, name: str, level: BarrageLevel) -> None:
        shell = self.tree.get(Shell)
        level.difficulty = shell.option("difficulty")
        for number, form in enumerate(level.patterns, 1):
            if number > shell.record(name):
                hint = f"Meet it in {level.title} to practise it."
                self.add_child(
                    Button(text=f"{level.title} {number}", detail="Locked", hint=hint, disabled=True)
                )
            else:
                level.pattern = number
                best = str(shell.high_score(name, level.variant) or "–")
                start = functools.partial(shell.play, name, {"pattern": number})
                self.offer(
                    form.title, best, f"{level.title}, pattern {number}. It has its own high score.", start
                )
