// High quality's last pass: the multisampled scene, with a faint bloom and darker corners.
uniform sampler2D p3d_Texture0;
in vec2 uv;
out vec4 fragment;

void main() {
    vec3 colour = texture(p3d_Texture0, uv).rgb;
    vec2 size = vec2(textureSize(p3d_Texture0, 0));
    vec3 bloom = vec3(0.0);
    for (int tap = 0; tap < 12; tap++) {
        float angle = float(tap) * 2.4;
        vec2 offset = vec2(cos(angle) * size.y / size.x, sin(angle)) * sqrt(float(tap) + 0.5);
        bloom += max(texture(p3d_Texture0, uv + offset * 0.0022).rgb - 0.7, 0.0);
    }
    colour += bloom * (1.0 - colour) * 0.07;
    vec2 spread = uv - 0.5;
    fragment = vec4(colour * (1.0 - 0.42 * dot(spread, spread)), 1.0);
}
