"""The players' own screen: what each has achieved, and renaming or removing them."""
