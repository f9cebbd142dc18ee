import { moveVertex } from '~/core/deform/linear-blend';
import { smoothstep } from '~/core/math/scalar';
import type { Vec2 } from '~/core/math/vector';
import { ACROSS, ARM, COLUMNS, ELBOW, placement, WRIST } from '../arm';

/**
 * A stand-in for an artist's sculpture of a pose, made without weights: the flesh turns gradually
 * round each joint and keeps its thickness, and the biceps swells as the elbow bends.
 */
export function sculptedArm(elbow: number, wrist: number): Vec2[] {
  return COLUMNS.flatMap((x, column) => {
    const round = (joint: number, angle: number, width: number): ((point: Vec2) => Vec2) => {
      const turn = placement(angle * smoothstep(0.5 + (x - joint) / width), [joint, 0]);
      return (point) => moveVertex<Vec2>(turn, [point[0] - joint, point[1]]);
    };
    const [atWrist, atElbow] = [round(WRIST, wrist, 0.7), round(ELBOW, elbow, 1.4)];
    const swell = 1 + (elbow / 300) * Math.exp(-(((x - 0.85) / 0.45) ** 2));
    return ARM.slice(ACROSS * column, ACROSS * (column + 1)).map(([, y]) =>
      atElbow(atWrist([x, y > 0 ? y * swell : y])),
    );
  });
}
