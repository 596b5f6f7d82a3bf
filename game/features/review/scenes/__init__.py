"""The screens of a review, which share one table and one layout."""
