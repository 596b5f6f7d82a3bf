"""Buttons and the like, and the form that moves the focus among them."""

from .controls import Button, Slider, Stepper, Switch, Widget
from .form import Form, Rows, side_by_side

__all__ = ["Button", "Form", "Rows", "Slider", "Stepper", "Switch", "Widget", "side_by_side"]
