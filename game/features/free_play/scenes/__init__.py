"""The screens of free play."""
