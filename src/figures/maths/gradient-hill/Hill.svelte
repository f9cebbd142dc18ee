<!-- @component The hill from one side, with both cuts on it and the plane that their slopes make. -->
<script lang="ts">
  import { evenlySpaced } from '~/core/math/scalar';
  import { add, normalize, scale, type Vec2, type Vec3 } from '~/core/math/vector';
  import { orbitCamera } from '~/scene/camera';
  import { lathe, tube } from '~/scene/meshes';

  import { solid } from '~/scene/solid';
  import type { Figure } from '~/stage/figure';
  import Scene from '~/stage/gl/Scene.svelte';
  import Arrow from '~/stage/svg/Arrow.svelte';
  import Dot from '~/stage/svg/Dot.svelte';
  import Line from '~/stage/svg/Line.svelte';
  import type { Term } from '~/stage/terms';
  import { CONTOURS, FALL, heightAt, heightOnTangent, TOP, type default as model } from './model';

  let { figure }: { figure: Figure<typeof model> } = $props();

  const ASPECT = 1.45;
  const CAMERA = orbitCamera([0, 0.3, 0], 5.3, ASPECT, [-18, 40, 100]);
  /** The map's y runs away from the reader. */
  const inSpace = ([x, y]: Vec2, height: number): Vec3 => [x, height, -y];
  const onHill = (point: Vec2): Vec3 => inSpace(point, heightAt(point) + 0.01);

  const DOME = lathe(
    evenlySpaced(Math.sqrt(TOP), 0, 25).map((radius) => ({
      point: [radius, TOP - radius * radius],
      normal: normalize<Vec2>([2 * radius, 1]),
    })),
    64,
  );
  const LAND = [
    solid<Term>(
      DOME,
      { material: 'clay' },
      { size: [1 / Math.sqrt(FALL[0]), 1, 1 / Math.sqrt(FALL[1])] },
    ),
    ...CONTOURS.map((points) =>
      solid<Term>(tube(points.map(onHill), 0.016), { material: 'ivory' }),
    ),
  ];

  const { point } = $derived(figure.state);
  const { cuts, gradient } = $derived(figure.frame);
  /** Where a step from the point leads, on the plane that touches the hill there. */
  const onPlane = (step: Vec2): Vec3 =>
    inSpace(add(point, step), heightOnTangent(point, gradient, step));
  const solids = $derived([
    ...LAND,
    ...cuts.map(({ profile }, axis) =>
      solid<Term>(
        tube(
          profile.map(([to]) => onHill(axis ? [point[0], to] : [to, point[1]])),
          0.03,
        ),
        { term: axis ? 'y' : 'x' },
      ),
    ),
  ]);
  const CORNERS: Vec2[] = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ];
</script>

<Scene
  {solids}
  camera={CAMERA}
  aspect={ASPECT}
  ground={{ centre: [0, 0, 0], radius: 3.6, tile: 1 }}
>
  <Line
    points={CORNERS.map((corner) => onPlane(scale(corner, 0.36)))}
    term="gradient"
    width={1.5}
    fill={0.3}
    closed
  />
  <Arrow from={onPlane([0, 0])} to={onPlane(scale(gradient, 0.6))} term="gradient" width={3} />
  <Dot at={onPlane([0, 0])} term="gradient" radius={6} />
</Scene>
