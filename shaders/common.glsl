// Put before every shader. HIGH is 1 or 0; MARKS and KINDS count the marks and the bubbles.

float saturate(float value) { return clamp(value, 0.0, 1.0); }

// The distance inside a mark's edge; the mark reaches about 1 from the middle.
float mark_depth(sampler2D marks, float cell, vec2 place) {
    vec2 uv = vec2((cell + 0.5 + place.x / 3.0) / MARKS, 0.5 + place.y / 3.0);
    return texture(marks, uv).r * 2.0 - 1.0;
}

// The table's lighting, in view space. finish is (gloss, glow).
vec3 lit(vec3 colour, vec2 finish, vec3 normal, vec3 to_eye, vec3 sky) {
    const vec3 key = vec3(-0.38, 0.72, 0.58);
    float diffuse = dot(normal, key) * 0.5 + 0.5;
    vec3 light = mix(sky * 0.30 + vec3(0.22, 0.21, 0.30), vec3(1.08, 1.05, 1.0), diffuse * diffuse);
    float shine = pow(saturate(dot(normal, normalize(key + to_eye))), 26.0);
    float rim = pow(1.0 - saturate(dot(normal, to_eye)), 3.0);
    vec3 shaded = colour * light + finish.x * (shine * 0.55 + rim * sky * 0.45);
    return mix(shaded, colour, finish.y);
}
