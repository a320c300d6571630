"""The window, the launcher and the dialogs."""
