// The playing surface: a pool of light, chevrons that point uphill, and the danger line.
uniform vec4 bounds;
uniform vec3 bed_middle;
uniform vec3 bed_edge;
uniform vec3 glow;
uniform vec2 danger;  // the line's y, and how brightly it burns
in vec2 place;
out vec4 fragment;

void main() {
    vec2 spread = (place - (bounds.xy + bounds.zw) * 0.5) / (bounds.zw - bounds.xy);
    vec3 colour = mix(bed_middle, bed_edge, saturate(dot(spread, spread) * 2.6));

    float chevron = abs(fract((place.y + abs(place.x) * 0.5) * 0.4) - 0.5);
    colour *= 0.95 + 0.1 * saturate((chevron - 0.25) * 40.0 + 0.5);

    float by_rail = saturate(1.0 - (bounds.z - abs(place.x)) * 1.4);
    colour += glow * (by_rail * by_rail * 0.24);

    float from_line = abs(place.y - danger.x);
    float halo = saturate(1.0 - from_line * 1.1);
    float line = saturate((0.06 - from_line) * 36.0 + 0.5) * 0.85 + halo * halo * danger.y * 0.6;
    colour = mix(colour, vec3(1.0, 0.3, 0.33) + danger.y * vec3(0.0, 0.12, 0.06), saturate(line));
#if HIGH
    vec2 weave = place * 38.0;
    colour *= 1.0 + 0.035 * sin(weave.x) * sin(weave.y) * saturate(2.0 - fwidth(weave.y));
#endif
    fragment = vec4(colour, 1.0);
}
