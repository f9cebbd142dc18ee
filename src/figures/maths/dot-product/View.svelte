<script lang="ts">
  import { evenlySpaced } from '~/core/math/scalar';
  import { add, dot, mix, polar, scale, subtract, type Vec2 } from '~/core/math/vector';
  import type { Figure } from '~/stage/figure';
  import Formula from '~/stage/formula/Formula.svelte';
  import { tex } from '~/stage/formula/tex';
  import Handle from '~/stage/handles/Handle.svelte';
  import Readout from '~/stage/layout/Readout.svelte';
  import Arc from '~/stage/svg/Arc.svelte';
  import Arrow from '~/stage/svg/Arrow.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import Tints from '~/stage/svg/Tints.svelte';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { a, b } = $derived(figure.state);
  const { product, parts, shadow, foot, along, lengthOfB, wedge, hasAngle } = $derived(
    figure.frame,
  );

  const ORIGIN: Vec2 = [0, 0];
  const [WIDE, HIGH] = [3.7, 2.9];
  const CORNERS: Vec2[] = [
    [WIDE, HIGH],
    [-WIDE, HIGH],
    [-WIDE, -HIGH],
    [WIDE, -HIGH],
  ];
  const edgeToward = ([x, y]: Vec2): Vec2 =>
    scale<Vec2>([x, y], 1 / Math.max(Math.abs(x) / WIDE, Math.abs(y) / HIGH));

  /** At right angles to b, on the side where a is. The light comes from there. */
  const across: Vec2 = $derived(
    scale<Vec2>([-along[1], along[0]], Math.sign(dot(a, [-along[1], along[0]])) || 1),
  );
  /** The half of the picture that lies toward a direction, anticlockwise. */
  function halfToward([x, y]: Vec2): Vec2[] {
    const left: Vec2 = [-y, x];
    const slant = (corner: Vec2): number => Math.atan2(dot(corner, left), dot(corner, [x, y]));
    const corners = CORNERS.filter((corner) => dot(corner, [x, y]) > 0).sort(
      (p, q) => slant(p) - slant(q),
    );
    return [edgeToward(scale(left, -1)), ...corners, edgeToward(left)];
  }
  const rays = $derived(
    evenlySpaced(0.1, 0.9, 2 + Math.round(1.5 * Math.abs(shadow))).map((share) =>
      mix(ORIGIN, a, share),
    ),
  );
  const square = $derived(
    [
      [1, 0],
      [1, 1],
      [0, 1],
    ].map(([back, up]) =>
      add(foot, add(scale(along, -0.2 * back * Math.sign(shadow)), scale(across, 0.2 * up))),
    ),
  );
  const SIDES = [
    [1, 'vectorB', 'positive'],
    [-1, undefined, 'negative'],
  ] as const;
</script>

<Plot
  x={[-WIDE, WIDE]}
  y={[-HIGH, HIGH]}
  maxWidth="33rem"
  xAxis={{ ticks: [-3, -2, -1, 0, 1, 2, 3], label: tex`x` }}
  yAxis={{ ticks: [-2, -1, 0, 1, 2], label: tex`y` }}
>
  {#if hasAngle}
    <Tints tints={[{ points: halfToward(along), depth: 0.125 }]} term="vectorB" />
    <Line
      points={[edgeToward(across), edgeToward(scale(across, -1))]}
      term="vectorB"
      width={1}
      dashed
    />
    <Line points={[edgeToward(along), edgeToward(scale(along, -1))]} tone="guide" width={1} />
    <Line points={[ORIGIN, a, foot]} tone="guide" width={0} fill={0.25} closed />
    {#each rays as hit, i (i)}
      <Arrow from={add(hit, scale(across, 0.85))} to={hit} term="product" width={1.5} gap={5} />
    {/each}
    <Arc centre={ORIGIN} radius={0.55} {...wedge} term="turnAngle" width={1.5} fill={0.15} />
    <Line points={[a, foot]} tone="guide" width={1.5} dashed />
    <Line points={square} tone="guide" width={1} />
    <Line points={[ORIGIN, foot]} term="product" width={9} opacity={0.85} />
  {/if}
  <Arrow from={ORIGIN} to={b} term="vectorB" width={2.5} gap={10} />
  <Arrow from={ORIGIN} to={a} term="vectorA" width={2.5} gap={10} />
  {#snippet over()}
    <Handle {figure} field="a" term="vectorA" />
    <Handle {figure} field="b" term="vectorB" />
    <Label at={a} awayFrom={ORIGIN} term="vectorA" math={tex`\mathbf a`} />
    <Label at={b} awayFrom={ORIGIN} term="vectorB" math={tex`\mathbf b`} />
    {#if hasAngle}
      <Label
        at={polar(0.55, (wedge.from + wedge.to) / 2)}
        awayFrom={ORIGIN}
        gap={3}
        term="turnAngle"
        math={tex`\theta`}
      />
      <Label at={scale(foot, 0.5)} awayFrom={add(scale(foot, 0.5), across)} gap={8} term="product">
        shadow
      </Label>
      {#each SIDES as [sign, term, name] (name)}
        <Label
          at={subtract(scale(along, 0.25 * sign), scale(across, 2))}
          awayFrom={scale(across, -2)}
          gap={0}
          {term}
        >
          {name}
        </Label>
      {/each}
    {/if}
  {/snippet}
</Plot>
<Readout>
  <Formula
    math={tex`\term{vectorA}{\mathbf a} \cdot \term{vectorB}{\mathbf b} = \underbrace{\term{product}{\slot{shadow}{-0.00}}}_{\term{product}{|\mathbf a| \cos\theta}} \times \underbrace{\term{vectorB}{\slot{lengthOfB}{0.00}}}_{\term{vectorB}{|\mathbf b|}} = \underbrace{\slot{x}{-0.00} \slot{y}{+0.00}}_{\term{vectorA}{a_x} \term{vectorB}{b_x} \,+\, \term{vectorA}{a_y} \term{vectorB}{b_y}} = \slot{product}{-00.00}`}
    values={{ shadow, lengthOfB, product, ...parts }}
  />
</Readout>
