"""Everything Panda3D: the window, the 3D scene and the HUD."""
