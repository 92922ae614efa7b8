"""A bubble shooter on a tilted 3D table, for screens, LED walls and OSC."""
