uniform sampler2D marks;
in vec2 place;
flat in vec2 half_size;
flat in vec4 colour;
flat in vec4 shape;
out vec4 fragment;

void main() {
    float depth = mark_depth(marks, shape.y, place / half_size * 1.1) * half_size.y / 1.1;
    fragment = vec4(colour.rgb, 1.0) * colour.a * saturate(depth + 0.5);
}
