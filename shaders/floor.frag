// Tiles that fade into the haze, with the table's shadow on them.
uniform vec4 bounds;
uniform vec3 tile_dark;
uniform vec3 tile_light;
uniform vec3 haze;
uniform vec3 footprint;  // the y of the shadow's middle, and its half width and half length
in vec2 place;
out vec4 fragment;

void main() {
    float clear = saturate(1.0 - dot(place, place) / (bounds.z * bounds.z));

    vec2 tile = vec2(place.x + place.y, place.x - place.y) * 0.15;
    vec2 wave = clamp((abs(fract(tile) - 0.5) - 0.25) * (clear * clear * 90.0 + 8.0), -1.0, 1.0);
    vec3 colour = mix(tile_dark, tile_light, wave.x * wave.y * 0.5 + 0.5);

    vec2 outside = max(abs(place - vec2(0.0, footprint.x)) - footprint.yz + 1.6, 0.0);
    float shadow = saturate(1.0 - dot(outside, outside) * 0.085);
    fragment = vec4(mix(haze, colour * (1.0 - 0.5 * shadow * shadow), clear * (2.0 - clear)), 1.0);
}
