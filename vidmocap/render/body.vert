#version 330

uniform mat4 to_clip;
uniform sampler2D skin;  // A line for each joint, with the three rows of its matrix.

in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 joints;
in vec4 weights;
out vec3 at_rest;
out vec3 in_world;
out vec3 facing;
out vec2 on_texture;

mat3x4 matrix(float joint) {
    int line = int(joint);
    return mat3x4(texelFetch(skin, ivec2(0, line), 0), texelFetch(skin, ivec2(1, line), 0),
                  texelFetch(skin, ivec2(2, line), 0));
}

void main() {
    mat3x4 pose = matrix(joints.x) * weights.x + matrix(joints.y) * weights.y
                + matrix(joints.z) * weights.z + matrix(joints.w) * weights.w;
    at_rest = position;
    in_world = vec4(position, 1.0) * pose;
    facing = vec4(normal, 0.0) * pose;
    on_texture = uv;
    gl_Position = to_clip * vec4(in_world, 1.0);
}
