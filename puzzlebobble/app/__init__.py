"""The wiring: opens inputs and outputs, and runs the loop between them and the controller."""
