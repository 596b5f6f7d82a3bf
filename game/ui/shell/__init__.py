"""The window, the loop and the ways between scenes. It hands each scene what that needs."""
