#version 330

// A wrapped Lambert key light, and a fill from the sky and the camera.
// PLAIN leaves out the texture and the mottling.
uniform vec3 light;
uniform vec3 camera_position;
uniform float ambient;
uniform float mottling;
uniform vec3 colour;
uniform sampler2D image;
uniform float alpha_cutoff;
uniform float light_in_alpha;

in vec3 rest_position;
in vec3 world_position;
in vec3 world_normal;
in vec2 texture_uv;
out vec4 pixel;

void main() {
    vec3 albedo = colour;
#ifndef PLAIN
    vec4 texel = texture(image, texture_uv);
    if (texel.a < alpha_cutoff) discard;
    albedo *= texel.rgb;
    if (mottling > 0.0) {
        vec3 warp = 2.5 * sin(rest_position.yzx * 31.0 + albedo * 20.0);
        vec3 waves = sin(rest_position * 47.0 + warp);
        albedo *= 1.0 + mottling * (waves.x * waves.y + 0.5 * waves.z);
    }
#endif
    vec3 n = normalize(gl_FrontFacing ? world_normal : -world_normal);
    float key = clamp(dot(n, light) * 0.8 + 0.2, 0.0, 1.0);
    float towards_camera = max(dot(n, normalize(camera_position - world_position)), 0.0);
    float fill = ambient * (0.5 + 0.2 * n.y + 0.4 * towards_camera);
    float lit = fill + key * (1.1 - ambient);
    pixel = light_in_alpha > 0.0 ? vec4(albedo, max(lit, 0.01)) : vec4(albedo * sqrt(lit), 1.0);
}
