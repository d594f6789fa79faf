// The picture turns red from its edges inwards.
varying vec2 uv;
uniform sampler2D image;
uniform float amount;

void main() {
  gl_FragColor = mix(texture2D(image, uv), vec4(0.8, 0.05, 0.15, 1.0), amount * smoothstep(0.3, 0.9, distance(uv, vec2(0.5))));
}
