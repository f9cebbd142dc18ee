<script lang="ts">
  import Stepper from '~/stage/controls/Stepper.svelte';
  import type { Figure } from '~/stage/figure';
  import Formula from '~/stage/formula/Formula.svelte';
  import { tex } from '~/stage/formula/tex';
  import Controls from '~/stage/layout/Controls.svelte';
  import Pane from '~/stage/layout/Pane.svelte';
  import Panes from '~/stage/layout/Panes.svelte';
  import Readout from '~/stage/layout/Readout.svelte';
  import Status from '~/stage/layout/Status.svelte';
  import EndsPlot from '../EndsPlot.svelte';
  import type model from './model';
  import Tableau from './Tableau.svelte';

  let { figure }: { figure: Figure<typeof model> } = $props();
  const frame = $derived(figure.frame);
  const [a, b, c, d] = $derived(frame.coefficients);
</script>

<Panes shares={[1, 1.35]} stackBelow={820}>
  <Pane>
    <EndsPlot ends={frame.ends} curve={frame.curve} aspect={1.5} />
    <Readout>
      <Formula
        math={tex`\term{curve}{p(t)} = \slot{a}{-00.00}\,t^3 \slot{b}{+00.00}\,t^2 \slot{c}{+0.00}\,t \slot{d}{+0.00}`}
        values={{ a, b, c, d }}
      />
    </Readout>
  </Pane>
  <Pane>
    <Tableau {frame} />
    <Status lines={2}>{frame.caption}</Status>
    <Controls><Stepper seconds={1.6} /></Controls>
  </Pane>
</Panes>
