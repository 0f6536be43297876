#version 330

// A planar projected shadow, each vertex following only its heaviest joint.
uniform mat4 to_clip;
uniform sampler2D skin;
uniform vec3 light;

in vec3 position;
in float joint;

void main() {
    int row = int(joint);
    vec3 world_position = vec4(position, 1.0) * mat3x4(texelFetch(skin, ivec2(0, row), 0),
        texelFetch(skin, ivec2(1, row), 0), texelFetch(skin, ivec2(2, row), 0));
    gl_Position = to_clip * vec4(world_position - light * world_position.y / light.y, 1.0);
}
