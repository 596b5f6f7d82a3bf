"""The guided first game, and short lessons in the rules and in strategy."""
