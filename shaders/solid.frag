in vec3 colour;
out vec4 fragment;
#if HIGH
uniform vec3 horizon;
in vec3 normal;
in vec3 place;
in vec2 finish;
#endif

void main() {
#if HIGH
    fragment = vec4(lit(colour, finish, normalize(normal), normalize(-place), horizon), 1.0);
#else
    fragment = vec4(colour, 1.0);
#endif
}
