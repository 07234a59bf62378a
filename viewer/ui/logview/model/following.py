"""The state that says whether a view follows its log, shows a cause or obeys the user."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto


class FollowMode(Enum):
    """Who decides where the view is, and whether it stays at the end of the log."""

    SHOWING_CAUSE = auto()  # at the first error's cause, or at the top while there is none
    FOLLOWING = auto()  # at the end, until the analysis finds a new cause
    VISITING_CAUSE = auto()  # left the end for a cause, and returns when more lines come
    USER_READING = auto()  # wherever the user put it
    USER_FOLLOWING = auto()  # at the end by the user's choice, whatever is found


_AT_END = (FollowMode.FOLLOWING, FollowMode.USER_FOLLOWING)
_USER_IN_CONTROL = (FollowMode.USER_READING, FollowMode.USER_FOLLOWING)


class FollowState:
    """The one owner of a view's `FollowMode`. Others report what happened, and read the result.

    A pending jump is not a mode, because it can be requested in any mode, and that mode goes on
    applying until an error is found.

    Attributes:
        before_jump: to be called just before the user jumps, so that Back can return. Scrolling,
            the arrow keys and the moves that the view makes by itself are no jumps.
    """

    def __init__(self) -> None:
        self.before_jump: Callable[[], None] = lambda: None
        self._mode = FollowMode.SHOWING_CAUSE
        self._live = False
        self._jump_pending = False

    @property
    def at_end(self) -> bool:
        """Whether the view stays at the end as the log grows."""
        return self._mode in _AT_END

    @property
    def user_in_control(self) -> bool:
        """Whether the user has moved, after which the analysis never moves the view."""
        return self._mode in _USER_IN_CONTROL

    @property
    def visiting_cause(self) -> bool:
        """Whether the view has left the end only until more lines come."""
        return self._mode is FollowMode.VISITING_CAUSE

    @property
    def live(self) -> bool:
        """Whether the log is being written."""
        return self._live

    @property
    def jump_pending(self) -> bool:
        """Whether the user has asked for the next error before any was found."""
        return self._jump_pending

    def follow_end(self) -> None:
        """Stay at the end from now on."""
        self._mode = FollowMode.USER_FOLLOWING if self.user_in_control else FollowMode.FOLLOWING

    def leave_end(self) -> None:
        """Stop following, because the view has moved up or gone to a line."""
        if self._mode is FollowMode.FOLLOWING:
            self._mode = FollowMode.SHOWING_CAUSE
        elif self._mode is FollowMode.USER_FOLLOWING:
            self._mode = FollowMode.USER_READING

    def visit_cause(self) -> None:
        """Make the stay at the cause that is showing last only until more lines come."""
        if self._mode is FollowMode.SHOWING_CAUSE:
            self._mode = FollowMode.VISITING_CAUSE

    def user_moved(self) -> None:
        """Give the user control of the view."""
        self._mode = FollowMode.USER_FOLLOWING if self.at_end else FollowMode.USER_READING

    def run_began(self, *, keep_user_following: bool) -> None:
        """Follow a new run, and take control back, since the lines being read are gone."""
        self._live = True
        if not (keep_user_following and self._mode is FollowMode.USER_FOLLOWING):
            self._mode = FollowMode.FOLLOWING

    def log_grew(self) -> None:
        """Note that the log is being written."""
        self._live = True

    def run_ended(self) -> None:
        """Note that no more lines will come, so a visit to a cause does not end."""
        self._live = False
        if self._mode is FollowMode.VISITING_CAUSE:
            self._mode = FollowMode.SHOWING_CAUSE

    def request_jump(self) -> None:
        """Note that the view is to go to the first error once it is found."""
        self._jump_pending = True

    def clear_jump(self) -> None:
        """Drop the pending jump, which has been made or is no longer wanted."""
        self._jump_pending = False
