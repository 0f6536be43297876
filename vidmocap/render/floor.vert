#version 330

// A square of 24 m on the floor, centred under the character.
uniform mat4 to_clip;
uniform vec2 centre;

in vec2 corner;
out vec2 floor_position;

void main() {
    floor_position = centre + corner * 12.0;
    gl_Position = to_clip * vec4(floor_position.x, 0.0, floor_position.y, 1.0);
}
