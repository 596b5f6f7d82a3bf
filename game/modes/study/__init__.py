"""Studying a game: its review, branches off it, and second tries. Nothing here is saved."""

from .branch import Branch
from .retry import Retry
from .study import Study

__all__ = ["Branch", "Retry", "Study"]
