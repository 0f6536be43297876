#version 330

uniform mat4 to_clip;
uniform vec2 centre;

in vec2 corner;
out vec2 on_floor;

void main() {
    on_floor = centre + corner * 12.0;
    gl_Position = to_clip * vec4(on_floor.x, 0.0, on_floor.y, 1.0);
}
