"""How the installers are built. These modules run in the environment that installer.py sets up."""
