in vec2 place;
flat in vec2 half_size;
flat in vec4 colour;
flat in vec4 shape;
out vec4 fragment;

void main() {
    float depth = shape.x - length(max(abs(place) - half_size + shape.x, 0.0));
    float border = saturate(2.5 - depth) * shape.w;
    vec4 fill = mix(vec4(colour.rgb, 1.0) * colour.a, vec4(1.0), border);
    fragment = fill * saturate(depth);
}
