"""What the scripts in packaging/ share. It needs the standard library only."""
