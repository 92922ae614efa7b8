// The table and the mascot. Low quality lights the vertices, high quality the pixels.
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform mat3 p3d_NormalMatrix;
uniform vec4 materials[6];  // colour and gloss, for each Material
uniform vec3 stretch;       // how far to pull the part's ends from where they were modelled
uniform vec3 horizon;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;
out vec3 colour;
#if HIGH
out vec3 normal;
out vec3 place;
out vec2 finish;
#else
vec3 normal, place;
vec2 finish;
#endif

const int GLOW = 5;

void main() {
    vec3 vertex = p3d_Vertex.xyz;
    vertex += stretch * sign(vertex) * step(vec3(2.5, 5.0, 5.0), vec3(abs(vertex.x), vertex.yz));
    place = (p3d_ModelViewMatrix * vec4(vertex, 1.0)).xyz;
    gl_Position = p3d_ProjectionMatrix * vec4(place, 1.0);

    int material = int(p3d_Color.a * 255.0 + 0.5);
    colour = p3d_Color.rgb * materials[material].rgb;
    finish = vec2(materials[material].a, material == GLOW ? 1.0 : 0.0);
    normal = normalize(p3d_NormalMatrix * p3d_Normal);
#if !HIGH
    colour = lit(colour, finish, normal, normalize(-place), horizon);
#endif
}
