uniform sampler2D p3d_Texture0;
in vec2 uv;
out vec4 fragment;

void main() {
    fragment = texture(p3d_Texture0, uv);
}
