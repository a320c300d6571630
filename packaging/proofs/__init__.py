"""Tests of the finished installers, from outside. They need the standard library only."""
