// still/shade.ts does the same sums without WebGL; a browser test holds the two pictures together.
import { BLUR_TAPS, LIGHT } from './light';

/** How many solids one call can draw. */
export const BATCH = 32;

const HEAD = `#version 300 es
precision highp float;
${Object.entries(LIGHT)
  .map(([name, value]) => `const float ${name} = ${value};`)
  .join('')}
layout(std140, row_major) uniform Studio {
  mat4 clipFromWorld, sunFromWorld;
  vec3 groundCentre; float groundRadius;
  vec3 toSun; float tile;
  vec3 eye, toLamp;
  vec2 size;
};
`;

/** `seenBy` names the matrix that it projects with. `batchesOf` says what `solids` holds. */
export const vertex = (seenBy: 'clipFromWorld' | 'sunFromWorld'): string => `${HEAD}
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 painted;
uniform mat4 solids[${BATCH}];
out vec3 point, facing, tint;
flat out vec3 albedo;
flat out float opacity, lit;
void main() {
  mat4 solid = solids[gl_InstanceID];
  mat3 matrix = mat3(solid);
  vec3 at = solid[3].xyz;
  albedo = vec3(solid[0].w, solid[1].w, solid[2].w);
  opacity = abs(solid[3].w);
  lit = float(solid[3].w < 0.);
  tint = painted;
  point = matrix * position + at;
  // The cofactor matrix turns normals under any scale, zero included.
  facing = mat3(cross(matrix[1], matrix[2]), cross(matrix[2], matrix[0]), cross(matrix[0], matrix[1])) * normal;
  gl_Position = ${seenBy} * vec4(point, 1);
}`;

export const DEPTH = `${HEAD}void main() {}`;

const SHADOWED = `${HEAD}
in vec3 point, facing, tint;
uniform highp sampler2DShadow shadows;
out vec4 colour;
float sunlit(vec3 p, float blur) {
  vec3 seen = (sunFromWorld * vec4(p, 1)).xyz * .5 + .5;
  if (max(abs(seen.x - .5), abs(seen.y - .5)) > .49) return 1.;
  return (${BLUR_TAPS.map((tap) => `texture(shadows, seen + vec3(vec2(${tap}) * blur, 0))`).join('+')}) / ${BLUR_TAPS.length}.;
}`;

export const SOLID = `${SHADOWED}
flat in vec3 albedo;
flat in float opacity, lit;
void main() {
  vec3 toEye = normalize(eye - point);
  vec3 n = normalize(facing + 1e-20);
  if (dot(n, toEye) < -.05) n = -n;
  float direct = max(0., dot(n, toSun)) * sunlit(point + (n + toSun) * lift * groundRadius, solidBlur);
  float light = mix(skyBelow, skyAbove, n.y * .5 + .5) + sun * direct + lamp * max(0., dot(n, toLamp));
  float shine = gloss * pow(max(0., dot(n, normalize(toLamp + toEye))), 40.);
  vec3 linear = albedo * pow(max(tint, 0.), vec3(2.2)) * (light + glow * lit) + shine + .05 * lit;
  colour = vec4(pow(min(linear, 1.), vec3(1. / 2.2)), 1) * opacity;
}`;

export const GROUND = `${SHADOWED}
void main() {
  vec2 cell = point.xz / tile;
  vec2 toLine = abs(fract(cell + .5) - .5) / fwidth(cell);
  float grid = 1. - min(1., min(toLine.x, toLine.y));
  vec2 toEdge = min(gl_FragCoord.xy, size - gl_FragCoord.xy) / size.y;
  float fade = (1. - smoothstep(.55, 1., distance(point, groundCentre) / groundRadius))
    * smoothstep(0., .1, toEdge.x) * smoothstep(0., .06, toEdge.y);
  float floorOpacity = groundOpacity + gridOpacity * grid;
  float shade = shadowOpacity * (1. - sunlit(point + toSun * lift * groundRadius, groundBlur));
  colour = fade * vec4(vec3(groundGrey * floorOpacity * (1. - 3. * shade)), mix(floorOpacity, 1., shade));
}`;
