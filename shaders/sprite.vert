// Round spots and rings: shadows, guide dots, sparks.
// An instance is (x, y, z, radius), a premultiplied colour, and (hole, softness, lies flat, 0).
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform samplerBuffer instances;
uniform float screen_height;
in vec4 p3d_Vertex;
out vec2 disc;
flat out vec4 colour;
flat out vec2 edge;  // the square of the hole's radius, and the steepness

void main() {
    vec4 spot = texelFetch(instances, gl_InstanceID * 3);
    vec4 shape = texelFetch(instances, gl_InstanceID * 3 + 2);
    colour = texelFetch(instances, gl_InstanceID * 3 + 1);
    disc = p3d_Vertex.xy;

    float radius = spot.w * length(p3d_ModelViewMatrix[0].xyz);
    vec4 place = p3d_ModelViewMatrix * vec4(spot.xy + disc * spot.w * shape.z, spot.z, 1.0);
    place.xy += disc * radius * (1.0 - shape.z);
    gl_Position = p3d_ProjectionMatrix * place;

    float pixels = radius * p3d_ProjectionMatrix[1][1] * screen_height * 0.5 / gl_Position.w;
    edge = vec2(shape.x > 0.0 ? shape.x * shape.x : -9.0, 1.0 / (shape.y + 2.0 / pixels));
}
