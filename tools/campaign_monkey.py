"""The soak's tour of a campaign."""

from engine import SCREEN, Vec2
from engine.core.tree import TICKS_PER_SECOND
from game import Run
from game.shell.launch import Launch
from game.shell.run.campaign.campaign import Campaign
from game.shell.run.campaign.parts import Endless
from game.shell.run.playback import first_difference, replay_run
from game.shell.saves.replay import Replay
from game.shell.ui.session import Session
from tools.games import CAMPAIGNS
from tools.invariants import expect
from tools.monkey import Monkey

CARD_KEYS = ["left", "right", "up", "down", "space", "enter", "pad_a", "pad_left", "mouse_right"]
MAX_TICKS_BETWEEN_STAGES = 20_000


class CampaignMonkey(Monkey):
    """Visits each stage of a game's campaign. Random play seldom wins one, so the win is forced."""

    def play(self, seconds: float) -> None:
        plan = self.content.library.load(CAMPAIGNS[self.game]).instantiate()
        assert isinstance(plan, Campaign)
        ticks = seconds * TICKS_PER_SECOND / len(plan.stages)
        for number in range(1, plan.stage_count + 1):
            self.visit(number, ticks)
        if plan.endless is not None:
            self.visit(plan.stage_count + 1, ticks)
            while (campaign := self._campaign) and campaign.lap == 1:
                self._play_for(ticks)
                self._win_stage()
            self.tally["endless laps"] += bool(campaign and campaign.lap > 1)
        self.quit()

    def visit(self, number: int, ticks: float) -> None:
        """Play a stage, again if it is lost or left, verify its replay, and go on to the next."""
        while ticks > 0 or self._campaign is None:
            session = self._enter(number)
            ticks -= self._play_for(ticks)
            replay = session.run.recorder.replay
            tick = first_difference(self._rerun(replay), replay)
            expect(tick is None, f"a visit to stage {number} verifies, but tick {tick} differs")
            self.tally["replays verified"] += 1
        self.tally["stages visited"] += 1
        self._win_stage()

    def _rerun(self, replay: Replay) -> Run:
        """Only the second visit reads the replay's own scenes, as loading them all again is slow."""
        if self.tally["stages visited"] == 1:
            return replay_run(self.content, replay, "visit")
        return Run(self.content, replay.level, replay.seed, replay.options)

    @property
    def _campaign(self) -> Campaign | None:
        """The running campaign, unless a page covers it."""
        session = self.app.session
        level = session.run.level if session and not self.app.pages else None
        return level if isinstance(level, Campaign) and level.result == "running" else None

    def _enter(self, number: int) -> Session:
        self.app.launch = Launch(self.rng.randrange(1_000_000))
        self.app.play(CAMPAIGNS[self.game], {"stage": number, "bots_go_on": True})
        session = self.app.session
        assert session is not None
        self._reach_a_stage()
        return session

    def _play_for(self, ticks: float) -> int:
        """Play for about that many ticks, and return the actual count."""
        start = self.tally["ticks"]
        while self._campaign and self.app.session and self.tally["ticks"] - start < ticks:
            self._play_a_stretch(self.app.session.run)
            if self.app.pages and not self.app.session.run.is_over:
                self._tap("escape")
                self._step(2)
        return self.tally["ticks"] - start

    def _win_stage(self) -> None:
        campaign = self._campaign
        session = self.app.session
        if session and campaign and campaign.view:
            session.is_recordable = False
            session.stop_scoring("Forced win")
            self._referee.excused = campaign.view.level
            campaign.view.level.win()
        self._reach_a_stage()

    def _reach_a_stage(self) -> None:
        """Get past cards and choices with random keys and clicks, and sometimes the bot's answer."""
        rng = self.rng
        start = self.tally["ticks"]
        seen = None
        while (campaign := self._campaign) and not (
            campaign.view and campaign.view.level.result == "running"
        ):
            expect(self.tally["ticks"] - start < MAX_TICKS_BETWEEN_STAGES, "every card can be got past")
            interlude = campaign.interlude
            if interlude is not None and interlude is not seen:
                self.tally[f"{type(campaign.part).__name__} parts"] += 1
            seen = interlude
            roll = rng.random()
            if interlude is None or not interlude.is_armed:
                self._step(10)
            elif roll < 0.2 or isinstance(campaign.part, Endless):
                self.app.tree.input.hold(campaign.interlude_actions())
                self._step(1)
                self.app.tree.input.hold(())
            elif roll < 0.6:
                self._tap("mouse_left", Vec2(rng.uniform(0, SCREEN.right), rng.uniform(0, SCREEN.bottom)))
            else:
                self._tap(rng.choice(CARD_KEYS))
            self._step(2)

    def _start_restarts(self) -> None:
        self.app.play(CAMPAIGNS[self.game], {"stage": 2})

    def _warm_up(self) -> None:
        """Every other restart is from the stage after the first, so that a change of stage is counted too."""
        self._reach_a_stage()
        if self.rng.random() < 0.5:
            self._win_stage()
