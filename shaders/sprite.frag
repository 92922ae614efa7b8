in vec2 disc;
flat in vec4 colour;
flat in vec2 edge;
out vec4 fragment;

void main() {
    float out_to = dot(disc, disc);
    fragment = colour * saturate(min(1.0 - out_to, out_to - edge.x) * edge.y);
}
