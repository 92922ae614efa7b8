// A bubble only a few pixels wide.
in vec2 disc;
flat in vec4 body;
out vec4 fragment;

void main() {
    vec2 from_glint = disc - vec2(-0.35, 0.45);
    float away = dot(from_glint, from_glint);
    float cover = saturate((1.0 - dot(disc, disc)) * 3.5) * body.a;
    fragment = vec4(body.rgb * (1.12 - 0.3 * away) + saturate(0.6 - 5.0 * away), 1.0) * cover;
}
