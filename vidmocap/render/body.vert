#version 330

// Linear blend skinning, with four joints a vertex.
uniform mat4 to_clip;
uniform sampler2D skin;  // A row for each joint: three texels, which are its matrix's rows.

in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 joints;
in vec4 weights;
out vec3 rest_position;
out vec3 world_position;
out vec3 world_normal;
out vec2 texture_uv;

mat3x4 skinning_matrix(float joint) {
    int row = int(joint);
    return mat3x4(texelFetch(skin, ivec2(0, row), 0), texelFetch(skin, ivec2(1, row), 0),
                  texelFetch(skin, ivec2(2, row), 0));
}

void main() {
    mat3x4 pose = skinning_matrix(joints.x) * weights.x + skinning_matrix(joints.y) * weights.y
                + skinning_matrix(joints.z) * weights.z + skinning_matrix(joints.w) * weights.w;
    world_position = vec4(position, 1.0) * pose;
    world_normal = vec4(normal, 0.0) * pose;
#ifndef PLAIN
    rest_position = position;
    texture_uv = uv;
#endif
    gl_Position = to_clip * vec4(world_position, 1.0);
}
