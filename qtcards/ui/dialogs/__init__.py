"""The dialogs. None blocks: each is opened, and reports through signals."""
