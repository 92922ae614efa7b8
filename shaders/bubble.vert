// One quad for each bubble, facing the eye and just covering the sphere's outline.
// An instance is (x, y, z, radius), an orientation, and (colour, ice, flash, opacity).
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform samplerBuffer instances;
uniform vec4 bodies[KINDS];
uniform vec4 inks[KINDS];  // and the mark's cell
uniform float screen_height;
uniform float show_marks;
in vec4 p3d_Vertex;
out vec2 disc;
flat out vec4 turn;
flat out vec4 body;  // and opacity
flat out vec4 ink;   // and the mark's cell
flat out vec3 sides;  // how much the mark shows on the x, y and z sides
flat out float sharpness;
flat out vec2 finish;  // how much of a rainbow it is, and its gloss

const int STAR = 8, RAINBOW = 9, STONE = 11;

void main() {
    vec4 sphere = texelFetch(instances, gl_InstanceID * 3);
    vec4 orientation = texelFetch(instances, gl_InstanceID * 3 + 1);
    vec4 look = texelFetch(instances, gl_InstanceID * 3 + 2);

    float scale = length(p3d_ModelViewMatrix[0].xyz);
    vec3 centre = (p3d_ModelViewMatrix * vec4(sphere.xyz, 1.0)).xyz;
    bool on_hud = p3d_ProjectionMatrix[3][3] == 1.0;
    vec3 to_eye = on_hud ? vec3(0.0, 0.0, 1.0) : normalize(-centre);
    vec3 right = normalize(cross(vec3(0.0, 1.0, 0.0), to_eye));
    mat3 facing = mat3(right, cross(to_eye, right), to_eye);

    float radius = sphere.w * scale;
    disc = p3d_Vertex.xy;
    gl_Position = p3d_ProjectionMatrix * vec4(centre + facing * vec3(disc * radius, 0.0), 1.0);
    sharpness = radius * p3d_ProjectionMatrix[1][1] * screen_height * 0.25 / gl_Position.w;

    // Turning is measured from the eye's frame, so a bubble that has not rolled shows its mark.
    turn = vec4(-(mat3(p3d_ModelViewMatrix) * orientation.xyz / scale) * facing, orientation.w);
    vec3 ahead = vec3(0.0, 0.0, 1.0);
    ahead += 2.0 * cross(turn.xyz, cross(turn.xyz, ahead) + turn.w * ahead);
    sides = smoothstep(0.15, 0.4, abs(ahead));  // slivers of marks at the rim would be clutter

    int colour = int(look.x);
    vec3 plain = bodies[colour].rgb;
    vec3 marked = mix(plain, inks[colour].rgb, colour >= STAR ? 1.0 : show_marks);
    finish = vec2(colour == RAINBOW ? 1.0 - look.y : 0.0, colour == STONE ? 0.1 : 1.0);
    const vec3 ice = vec3(0.66, 0.85, 1.0);
    body = vec4(mix(plain, ice, look.y * 0.8) + look.z, look.w);
    ink = vec4(mix(marked, ice * 0.8, look.y * 0.8) + look.z, inks[colour].a);
}
