"""Music and effects, synthesised at launch and played through OpenAL."""
