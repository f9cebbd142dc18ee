/** Each sampler has its own texture unit: its place here. The first is left for passing use. */
const SAMPLERS = [
  '',
  'shadows',
  'depths',
  'normals',
  'noisy',
  'shading',
  'poses',
  'skin',
  'morphs',
  'baseMap',
  'metalRoughMap',
  'emissionMap',
] as const;

export type Sampler = (typeof SAMPLERS)[number];

export const unitOf = (sampler: Sampler): number => SAMPLERS.indexOf(sampler);

/** Gives a sampler its texture, which is then also the one that texture calls act on. */
export function bindTexture(
  gl: WebGL2RenderingContext,
  sampler: Sampler,
  texture: WebGLTexture | null,
): void {
  gl.activeTexture(gl.TEXTURE0 + unitOf(sampler));
  gl.bindTexture(gl.TEXTURE_2D, texture);
}

export interface Program {
  use(): void;
  uniform(name: string): WebGLUniformLocation | null;
}

/** twgl's `createProgram` would add 3 kB of uniform setters to every page with a scene. */
function link(gl: WebGL2RenderingContext, vertex: string, fragment: string): WebGLProgram {
  const program = gl.createProgram();
  const shaders = [vertex, fragment].map((source, i) => {
    const shader = gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER) as WebGLShader;
    gl.shaderSource(shader, source.trimStart());
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  });
  gl.linkProgram(program);
  if (gl.getProgramParameter(program, gl.LINK_STATUS)) return program;
  const logs = [
    ...shaders.map((shader) => gl.getShaderInfoLog(shader)),
    gl.getProgramInfoLog(program),
  ];
  throw new Error(`A shader could not be compiled. ${logs.join('')}`);
}

export function compile(gl: WebGL2RenderingContext, vertex: string, fragment: string): Program {
  const linked = link(gl, vertex, fragment);
  const found = new Map<string, WebGLUniformLocation | null>();
  const program: Program = {
    use: () => gl.useProgram(linked),
    uniform(name) {
      if (!found.has(name)) found.set(name, gl.getUniformLocation(linked, name));
      return found.get(name) ?? null;
    },
  };
  program.use();
  SAMPLERS.forEach((name, unit) => unit && gl.uniform1i(program.uniform(name), unit));
  return program;
}
