uniform sampler2D p3d_Texture0;
in vec2 uv;
flat in vec4 colour;
out vec4 fragment;

void main() {
    fragment = vec4(colour.rgb, 1.0) * colour.a * texture(p3d_Texture0, uv).a;
}
