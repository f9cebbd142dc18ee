import { applyTransform, worldPose } from '../../../core/animation/pose';
import { lineage } from '../../../core/animation/skeleton';
import { distanceToBone } from '../../../core/deform/automatic-weights';
import type { Vec2, Vec3 } from '../../../core/math/vector';
import type { Performer } from '../../../film/play/Performer';
import { boneEnd } from '../../../film/play/springs';
import { cameraProjection, rayThrough, type Camera } from '../../../scene/camera';
import { pick } from '../../../stage/gl/pick';

/** The actor under a pixel, and its part there. On a skin that is the bone that looks nearest. */
export function pickPart(
  performers: readonly Performer[],
  frame: number,
  camera: Camera,
  pixel: Vec2,
  size: Vec2,
): { performer: Performer; part: string } | undefined {
  const solids = performers.flatMap((performer) =>
    performer.solids(frame).map((each, i) => ({
      ...each,
      performer,
      surface: performer.rig.parts[i],
    })),
  );
  const hit = pick(solids, camera.eye, rayThrough(camera, pixel, size));
  if (!hit) return undefined;
  const { performer, surface } = hit;
  const { skeleton } = performer.rig;
  const keyed = [...performer.puppet.parts.values()];
  if (!surface.skin || performer.actor.kind === 'hopper') {
    const joint = lineage(skeleton.parents, surface.joint).find((each) => keyed.includes(each));
    return { performer, part: skeleton.names[joint ?? 0] };
  }
  const world = worldPose(skeleton.parents, performer.pose(frame));
  const { toScreen } = cameraProjection(camera, size);
  const flat = (point: Vec3): Vec3 => [...toScreen(point), 0];
  const gaps = keyed.map((joint) => {
    const ends = [world[joint].position, applyTransform(world[joint], boneEnd(skeleton, joint))];
    return joint ? distanceToBone([...pixel, 0], [flat(ends[0]), flat(ends[1])]) : Infinity;
  });
  return { performer, part: skeleton.names[keyed[gaps.indexOf(Math.min(...gaps))]] };
}
