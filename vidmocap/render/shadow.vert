#version 330

// The body flattened onto the floor, each vertex following only its heaviest joint.
uniform mat4 to_clip;
uniform sampler2D skin;
uniform vec3 light;

in vec3 position;
in float joint;

void main() {
    int line = int(joint);
    vec3 in_world = vec4(position, 1.0) * mat3x4(texelFetch(skin, ivec2(0, line), 0),
        texelFetch(skin, ivec2(1, line), 0), texelFetch(skin, ivec2(2, line), 0));
    gl_Position = to_clip * vec4(in_world - light * in_world.y / light.y, 1.0);
}
