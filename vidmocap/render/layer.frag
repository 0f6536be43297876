#version 330

// A layer of twice the picture's size. Linear filtering averages the four texels of each pixel.
uniform sampler2D layer;

in vec2 uv;
out vec4 pixel;

void main() {
    pixel = texture(layer, uv);
}
