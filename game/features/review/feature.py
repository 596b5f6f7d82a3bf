"""The review is in no menu. Other features lead to it by `Context.review` and `Context.analyse`."""

from ...ui.feature import Feature

FEATURE = Feature()
