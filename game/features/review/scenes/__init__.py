"""The screens of a review. They share one table, and one layout."""
