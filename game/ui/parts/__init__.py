"""Parts of a screen that several scenes show."""
