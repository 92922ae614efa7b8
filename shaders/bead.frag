// A bubble only a few pixels wide. A spot stands for its mark.
in vec2 disc;
flat in vec4 body;
flat in vec4 ink;
out vec4 fragment;

void main() {
    vec2 from_glint = disc - vec2(-0.35, 0.45);
    float away = dot(from_glint, from_glint);
    float cover = saturate((1.0 - dot(disc, disc)) * 3.5) * body.a;
    vec3 colour = mix(body.rgb, ink.rgb, saturate(0.9 - dot(disc, disc) * 5.0));
    fragment = vec4(colour * (1.12 - 0.3 * away) + saturate(0.6 - 5.0 * away), 1.0) * cover;
}
