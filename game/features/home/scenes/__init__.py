"""The title and its menus, the rules, the controls and the settings."""
