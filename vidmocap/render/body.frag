#version 330

uniform vec3 light;
uniform vec3 eye;
uniform float ambient;
uniform float mottling;
uniform vec3 colour;
uniform sampler2D image;
uniform float least_alpha;
uniform float light_in_alpha;

in vec3 at_rest;
in vec3 in_world;
in vec3 facing;
in vec2 on_texture;
out vec4 pixel;

void main() {
    vec4 texel = texture(image, on_texture);
    if (texel.a < least_alpha) discard;
    vec3 paint = colour * texel.rgb;
    vec3 n = normalize(gl_FrontFacing ? facing : -facing);
    float key = clamp(dot(n, light) * 0.8 + 0.2, 0.0, 1.0);
    float towards_eye = max(dot(n, normalize(eye - in_world)), 0.0);
    float fill = ambient * (0.5 + 0.2 * n.y + 0.4 * towards_eye);
    if (mottling > 0.0) {
        vec3 waves = sin(at_rest * 47.0 + 2.5 * sin(at_rest.yzx * 31.0 + paint * 20.0));
        paint *= 1.0 + mottling * (waves.x * waves.y + 0.5 * waves.z);
    }
    float lit = fill + key * (1.1 - ambient);
    pixel = light_in_alpha > 0.0 ? vec4(paint, max(lit, 0.01)) : vec4(paint * sqrt(lit), 1.0);
}
