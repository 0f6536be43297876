uniform mat4 to_clip;
uniform mat3x4 skin[JOINTS];  // The rows of each joint's matrix.
uniform vec3 light;
uniform vec4 shadow;  // With alpha, the body is flattened onto the floor in this colour.

in vec3 position;
in vec3 normal;
in vec3 colour;
in vec4 joints;
in vec4 weights;
out vec3 at_rest;
out vec3 in_world;
out vec3 facing;
out vec3 paint;

void main() {
    mat3x4 pose = skin[int(joints.x)] * weights.x + skin[int(joints.y)] * weights.y
                + skin[int(joints.z)] * weights.z + skin[int(joints.w)] * weights.w;
    at_rest = position;
    in_world = vec4(position, 1.0) * pose;
    facing = vec4(normal, 0.0) * pose;
    paint = colour;
    vec3 drawn = shadow.a > 0.0 ? in_world - light * in_world.y / light.y : in_world;
    gl_Position = to_clip * vec4(drawn, 1.0);
}
