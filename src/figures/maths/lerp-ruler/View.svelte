<script lang="ts">
  import type { Vec2 } from '~/core/math/vector';
  import type { Figure } from '~/stage/figure';
  import Formula from '~/stage/formula/Formula.svelte';
  import { tex } from '~/stage/formula/tex';
  import Handle from '~/stage/handles/Handle.svelte';
  import Readout from '~/stage/layout/Readout.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Label from '~/stage/svg/Label.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import Plot from '~/stage/svg/Plot.svelte';
  import Strokes from '~/stage/svg/Strokes.svelte';
  import type model from './model';
  import Seesaw from './Seesaw.svelte';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const { t, a, b } = $derived(figure.state);
  const { value, tenths } = $derived(figure.frame);

  const onRuler = (fraction: number): Vec2 => [2.5 + 5 * fraction, 1];
  const onLine = (number: number): Vec2 => [number, 0];
  const TICKS = Array.from({ length: 15 }, (_, i) => [
    [i - 2, -0.035],
    [i - 2, 0.035],
  ]);
</script>

<Plot x={[-2.6, 12.6]} y={[-0.3, 1.3]} aspect={3.2} minHeight={160}>
  <Line
    points={[onRuler(0), onRuler(1), onLine(b), onLine(a)]}
    tone="guide"
    width={0}
    fill={0.08}
    closed
  />
  {#each tenths as tenth, i (i)}
    <Line points={[onRuler(tenth.fraction), onLine(tenth.value)]} tone="rule" width={1} />
  {/each}
  <Line points={[onRuler(-0.25), onRuler(1.25)]} tone="guide" width={1} dashed />
  <Line points={[onRuler(0), onRuler(1)]} tone="ink" width={2.5} />
  <Line points={[onLine(-2.5), onLine(12.5)]} tone="guide" width={1.5} />
  <Strokes lines={TICKS} tone="guide" width={1.5} />
  <Line points={[onRuler(0), onLine(a)]} term="p0" width={1.5} />
  <Line points={[onRuler(1), onLine(b)]} term="p1" width={1.5} />
  <Line points={[onRuler(t), onLine(value)]} term="product" width={2.5} />
  <Dot at={onLine(value)} term="product" radius={6} />
  {#snippet over()}
    <Handle {figure} field="t" term="time" along={onRuler} />
    <Handle {figure} field="a" term="p0" along={onLine} />
    <Handle {figure} field="b" term="p1" along={onLine} />
    <Label at={onRuler(t)} term="time" math={tex`t`} />
    <Label at={onLine(a)} side="below" term="p0" math={tex`a`} />
    <Label at={onLine(b)} side="below" term="p1" math={tex`b`} />
    <Label
      at={onLine(value)}
      side="below"
      term="product"
      math={tex`\slot{value}{0.00}`}
      values={{ value }}
    />
    <Label at={onRuler(0)} math={tex`0`} />
    <Label at={onRuler(1)} math={tex`1`} />
  {/snippet}
</Plot>
<Seesaw {t} {a} {b} {value} />
<Readout stacked>
  <Formula
    math={tex`\term{p0}{\slot{a}{00.0}} \slot{t}{+0.00} \times (\term{p1}{\slot{b}{00.0}} - \term{p0}{\slot{a}{00.0}}) = \term{product}{\slot{value}{-00.00}}`}
    values={{ a, b, t, value }}
  />
  <Formula
    math={tex`\slot{rest}{-0.00} \times \term{p0}{\slot{a}{00.0}} \slot{t}{+0.00} \times \term{p1}{\slot{b}{00.0}} = \term{product}{\slot{value}{-00.00}}`}
    values={{ a, b, t, rest: 1 - t, value }}
  />
</Readout>
