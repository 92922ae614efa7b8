"""PyMLGame controllers: phones and pads that speak its text protocol over UDP."""
