// The bed and the floor: a unit square, pulled to `bounds` (left, near, right, far).
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 bounds;
in vec4 p3d_Vertex;
out vec2 place;

void main() {
    place = mix(bounds.xy, bounds.zw, p3d_Vertex.xy * 0.5 + 0.5);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(place, 0.0, 1.0);
}
