from viewer.engine.live.liveness import ALIVE_S, CommandEnd, Liveness
from viewer.model import Analysis, Outcome, Run

STOPS = Analysis(run=Run(why=("The log just stops.",), file="a", line=3, text="step 3"))
FAILED = Analysis(run=Run(Outcome.FAILED, ("It crashed.",), "a", 3, "Aborted", seconds=5))


def test_growth_makes_only_an_unknown_outcome_running_and_only_for_a_while():
    liveness = Liveness()
    liveness.grew("a", 0)
    liveness.grew("b", 1)
    assert not liveness.expire(ALIVE_S)
    assert liveness.applied_to(STOPS).run == Run(Outcome.RUNNING, (), "a", 3, "step 3")
    assert liveness.applied_to(FAILED) == FAILED
    assert liveness.expire(ALIVE_S + 1)
    assert liveness.applied_to(STOPS) == STOPS
    assert not liveness.expire(ALIVE_S + 2)


def test_a_log_whose_writer_has_ended_is_not_running():
    liveness = Liveness()
    liveness.grew("a", 0)
    liveness.ended("a")
    assert liveness.applied_to(STOPS) == STOPS


def test_a_command_runs_whatever_it_has_printed():
    liveness = Liveness()
    liveness.command_runs = True
    assert liveness.applied_to(FAILED).run == Run(Outcome.RUNNING, file="a")


def test_the_measured_duration_is_not_given_to_one_of_several_runs():
    end = CommandEnd(1, False, 9.5)
    assert end.timed(FAILED).run.seconds == 9.5
    assert end.timed(Analysis(earlier_runs=(Run(),))).run.seconds is None
