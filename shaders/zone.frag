// A sensor of a scripted stage: a glowing patch of the bed, with a bright edge.
uniform vec4 bounds;
uniform vec4 tint;  // and 1 if it is round
in vec2 place;
out vec4 fragment;

void main() {
    vec2 half_size = (bounds.zw - bounds.xy) * 0.5;
    vec2 out_to = abs(place - bounds.xy - half_size);
    float least = min(half_size.x, half_size.y);
    vec2 inside = half_size - out_to;
    float depth = tint.a > 0.5 ? (1.0 - length(out_to / half_size)) * least : min(inside.x, inside.y);
    float glow = 0.3 + 0.7 * saturate(1.6 - depth * 9.0);
    fragment = vec4(tint.rgb, 0.8) * glow * saturate(depth * 40.0);
}
