"""Inputs other than the window's: OSC and the terminal's keys."""
