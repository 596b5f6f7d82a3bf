"""A folder for each feature: its logic, and `scenes` beside it. `app/features.py` lists them."""
