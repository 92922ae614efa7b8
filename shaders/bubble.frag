// A glossy marble, ray-cast on its quad, with a mark on each of six sides.
uniform sampler2D marks;
uniform vec3 horizon;
in vec2 disc;
flat in vec4 turn;
flat in vec4 body;
flat in vec4 ink;
flat in vec3 sides;
flat in float sharpness;
flat in vec2 finish;
out vec4 fragment;

void main() {
    float inside = 1.0 - dot(disc, disc);
    if (inside <= 0.0) discard;
    vec3 normal = vec3(disc, sqrt(inside));

    vec3 own = normal + 2.0 * cross(turn.xyz, cross(turn.xyz, normal) + turn.w * normal);
    vec3 size = abs(own);
    vec3 side = size.x > size.y ? vec3(own.zy, sides.x) : vec3(own.xz, sides.y);
    side = size.z >= max(size.x, size.y) ? vec3(own.xy, sides.z) : side;
    float mark = saturate(mark_depth(marks, ink.w, side.xy * 2.08) * sharpness * 0.9 + 0.5) * side.z;
    vec3 spectrum = 1.0 - abs(own.y + own.x * 0.4 - vec3(0.75, 0.05, -0.7)) * 0.85;
    vec3 colour = mix(mix(body.rgb, max(spectrum * 1.15, 0.12), finish.x), ink.rgb, mark);

    float rim = 1.0 - normal.z;
    rim *= rim;
    float lee = dot(disc, vec2(0.5, -0.86));  // light that has passed through pools opposite the lamp
    colour *= 0.52 + 0.56 * dot(normal, vec3(-0.3, 0.48, 0.82)) + saturate(lee) * lee * 0.62;
    colour += (horizon * 0.3 + 0.12) * rim * (0.6 + abs(lee));

    vec2 glint = disc - vec2(-0.4, 0.54);
    glint = vec2(dot(glint, vec2(0.8, 0.6)) * 0.62, dot(glint, vec2(-0.6, 0.8)));
    float near = dot(glint, glint);
    float shine = saturate((0.021 - near) * sharpness * 6.0 + 0.5) * 0.8 + saturate(0.2 - near);
#if HIGH
    vec2 spark = disc - vec2(0.02, 0.76);
    shine += saturate((0.004 - dot(spark, spark)) * sharpness * 14.0 + 0.5) * 0.55;
    shine += 0.1 * smoothstep(0.25, 0.6, disc.y + 0.35 * disc.x * disc.x) * normal.z;
#endif
    float cover = saturate(inside * sharpness) * body.a;
    fragment = vec4(mix(colour, vec3(1.0), saturate(shine) * finish.y), 1.0) * cover;
}
