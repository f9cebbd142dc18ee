// A body's pose as values that can be pasted at another frame, on another actor, or in a mirror.
import { worldJoint } from '../../core/animation/pose';
import { dot, scale, subtract, type Vec3 } from '../../core/math/vector';
import { quaternionConjugate, type Quaternion } from '../../core/rotation/quaternion';
import { turnVector } from '../../core/rotation/shortest-arc';
import { anglesNear, turnFromAngles } from '../angles';
import { entriesOf, ROOT, splitChannel, type Channel } from '../film';
import type { Performer } from '../play/Performer';
import type { Puppet } from '../puppets/puppet';
import { valuesAt, type Values } from './keying';

const ofBody = (values: Values): Values =>
  Object.fromEntries(
    entriesOf(values).filter(
      ([channel]) => splitChannel(channel)[1] !== ROOT && splitChannel(channel)[0] !== 'lattice',
    ),
  );

/** The keyed pose, which is laid over any take. It leaves out where the actor stands, and its lattice. */
export function copiedPose(performer: Performer, frame: number): Values {
  return ofBody(valuesAt(performer, frame));
}

function has({ parts, controls }: Puppet, channel: Channel): boolean {
  const [property, name] = splitChannel(channel);
  return property === 'control' ? controls.some((each) => each.name === name) : parts.has(name);
}

/** What to write so that the actor has just this pose. What it lacks of the pose is passed over. */
export function pastedPose(performer: Performer, pose: Values, frame: number): Values {
  const { channels, puppet } = performer;
  const cleared = entriesOf(copiedPose(performer, frame)).map(([channel]) => [
    channel,
    channels.rest(channel),
  ]);
  return Object.fromEntries([
    ...cleared,
    ...entriesOf(pose).filter(([channel]) => has(puppet, channel)),
  ]);
}

const SWAPS: Record<string, string> = {
  left: 'right',
  Left: 'Right',
  LEFT: 'RIGHT',
  l: 'r',
  L: 'R',
};
for (const [left, right] of Object.entries(SWAPS)) SWAPS[right] = left;
const SIDE = /[Ll]eft|[Rr]ight|LEFT|RIGHT|(?<![A-Za-z])[LlRr](?![a-z])|(?<=[a-z])[LR]$/g;

const otherSide = (name: string): string => name.replace(SIDE, (side) => SWAPS[side]);

/** A human body's limbs pair off by what they are, and all else by name. */
function twinOf({ map = {}, parts, rig }: Puppet, joint: number): number {
  const role = Object.keys(map).find((each) => map[each] === joint - 1);
  const twin = role && map[otherSide(role)];
  return typeof twin === 'number'
    ? twin + 1
    : (parts.get(otherSide(rig.skeleton.names[joint])) ?? joint);
}

export function mirroredPose(puppet: Puppet, pose: Values): Values {
  const { body, rig, idle, parts, controls, forward } = puppet;
  const across: Vec3 = [forward[2], 0, -forward[0]];
  const flipped = (v: Vec3): Vec3 => subtract(v, scale(across, 2 * dot(v, across)));
  const axesOf = (joint: number): Quaternion =>
    worldJoint(body.skeleton.parents, idle, joint - 1).rotation;
  /** A vector in one joint's axes, mirrored into another's. */
  const carried = (v: Vec3, from: number, to: number): Vec3 =>
    turnVector(quaternionConjugate(axesOf(to)), flipped(turnVector(axesOf(from), v)));

  const mirrored = entriesOf(pose).map(([channel, value]) => {
    const [property, name] = splitChannel(channel);
    if (property === 'control') {
      const twin = controls.find((each) => each.name === otherSide(name));
      return twin
        ? [`control:${twin.name}`, twin.sided ? scale(value, -1) : value]
        : [channel, value];
    }
    const joint = parts.get(name);
    if (!joint) return [channel, value];
    const { names, parents } = rig.skeleton;
    const twin = twinOf(puppet, joint);
    const to = `${property}:${names[twin]}`;
    if (property === 'scale') return [to, value];
    if (property === 'position') return [to, carried(value as Vec3, parents[joint], parents[twin])];
    // A mirror reflects a turn's axis, and reverses its sense.
    const [x, y, z, w] = turnFromAngles(value as Vec3);
    return [to, anglesNear([...scale(carried([x, y, z], joint, twin), -1), w])];
  });
  return Object.fromEntries(mirrored);
}
