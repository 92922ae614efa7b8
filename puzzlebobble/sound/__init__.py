"""Music and effects, synthesised at launch, and the moments that call for them."""
