"""Buttons and other controls, and the form that moves the focus among them."""

from .basic import Button, Slider, Stepper, Switch, Tabs, Widget
from .form import Form
from .paged_list import PagedList
from .toasts import Toasts

__all__ = ["Button", "Form", "PagedList", "Slider", "Stepper", "Switch", "Tabs", "Toasts", "Widget"]
