<!-- @component The mannequin lifts the weight with a straight arm, toward a ghost of its target. -->
<script lang="ts">
  import { mannequin } from '~/cast/mannequin/mannequin';
  import { AT_EASE, JOINT, MANNEQUIN, mannequinPose } from '~/cast/mannequin/skeleton';
  import { worldPosition } from '~/core/animation/pose';
  import { degrees, evenlySpaced, radians } from '~/core/math/scalar';
  import { add, type Vec3 } from '~/core/math/vector';
  import { orbitCamera } from '~/scene/camera';
  import { ball, rod } from '~/scene/shapes';
  import type { Figure } from '~/stage/figure';
  import Scene from '~/stage/gl/Scene.svelte';
  import UpperBody from '~/stage/gl/UpperBody.svelte';
  import Handle from '~/stage/handles/Handle.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import type { Term } from '~/stage/terms';
  import { LENGTH } from '../arm';
  import type model from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();

  const ASPECT = 0.78;
  const CAMERA = orbitCamera([-0.1, 1.41, 0.25], 1.52, ASPECT, [-72, 6, 100]);
  const SHOULDER = worldPosition(MANNEQUIN.parents, MANNEQUIN.rest, JOINT.RightShoulder);
  const reach = (angle: number, far = LENGTH): Vec3 =>
    add(SHOULDER, [0, far * Math.sin(angle), far * Math.cos(angle)]);

  const { now } = $derived(figure.frame);
  const { target, load } = $derived(figure.state);
  const aim = $derived(radians(target));
  const pose = $derived(
    mannequinPose({
      ...AT_EASE,
      RightCollar: [0, 0, 0],
      RightShoulder: [-90 - degrees(now), 0, 90],
      RightElbow: [0, 0, 0],
    }),
  );
  const solids = $derived([
    mannequin<Term>(pose, { term: 'simulatedPose' }),
    ...(load > 0
      ? [ball<Term>(reach(now), 0.055 * Math.cbrt(load), { material: 'graphite' })]
      : []),
    rod<Term>(reach(aim, 0.04), reach(aim, LENGTH + 0.1), 0.012, { term: 'targetPose' }),
  ]);
</script>

<UpperBody>
  <Scene
    {solids}
    camera={CAMERA}
    aspect={ASPECT}
    maxWidth="19rem"
    ground={{ centre: [0, 0, 0], radius: 1, tile: 0.25 }}
  >
    <Line
      points={[SHOULDER, ...evenlySpaced(now, aim, 17).map((angle) => reach(angle, 0.48))]}
      term="stiffness"
      width={0}
      fill={0.28}
      closed
    />
    {#snippet over()}
      <Handle
        {figure}
        field="target"
        term="targetPose"
        along={(angle) => reach(radians(angle), LENGTH + 0.14)}
      />
    {/snippet}
  </Scene>
</UpperBody>
