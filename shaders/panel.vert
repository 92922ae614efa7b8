// The HUD's rounded rectangles and icons, in pixels.
// An instance is (x, y, half width, half height), a colour, and (corner, mark, angle, border).
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform samplerBuffer instances;
in vec4 p3d_Vertex;
out vec2 place;
flat out vec2 half_size;
flat out vec4 colour;
flat out vec4 shape;

void main() {
    vec4 box = texelFetch(instances, gl_InstanceID * 3);
    colour = texelFetch(instances, gl_InstanceID * 3 + 1);
    shape = texelFetch(instances, gl_InstanceID * 3 + 2);
    half_size = box.zw;
    place = p3d_Vertex.xy * half_size;
    vec2 corner = box.xy + mat2(cos(shape.z), sin(shape.z), -sin(shape.z), cos(shape.z)) * place;
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(corner.x, 0.0, corner.y, 1.0);
}
