#version 330

// An anti-aliased grid that fades into the sky, away from the character.
uniform vec2 centre;
uniform vec3 floor_colour;
uniform vec3 sky_colour;

in vec2 floor_position;
out vec4 pixel;

const float CELL_M = 0.5;

void main() {
    vec2 cells = floor_position / CELL_M;
    vec2 pixels_from_line = abs(fract(cells - 0.5) - 0.5) / fwidth(cells);
    float line = 1.0 - min(min(pixels_from_line.x, pixels_from_line.y), 1.0);
    float fade = smoothstep(2.5, 11.0, distance(floor_position, centre));
    pixel = vec4(mix(floor_colour + 0.16 * line, sky_colour, fade), 1.0);
}
