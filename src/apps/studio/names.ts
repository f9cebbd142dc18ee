// What the studio calls things, on screen.
import { TAKE_NAMES } from '../../cast/takes/takes';
import { ROOT, splitChannel, type Channel } from '../../film/film';
import type { Performer } from '../../film/play/Performer';
import { inWords, type Puppet } from '../../film/puppets/puppet';
import { childrenOf } from '../../formats/bvh/write/bones';
import { fileNameIn } from '../../model/shelf';

export function partName({ actor, puppet }: Performer, part: string): string {
  if (part === ROOT) return puppet.parts.size > 1 ? 'Whole body' : actor.name;
  const limb = puppet.limbs.find(({ end }) => end === puppet.parts.get(part));
  return limb?.label ?? (actor.kind === 'file' ? part : inWords(part));
}

/** The parts that can be keyed, each limb whole before the next, however a file orders its joints. */
export function partsInOrder({ rig, parts }: Puppet): string[] {
  const { names, parents } = rig.skeleton;
  const children = childrenOf(parents, parents.keys());
  const [found, waiting]: [string[], number[]] = [[], [0]];
  for (let joint = waiting.pop(); joint !== undefined; joint = waiting.pop()) {
    if (parts.has(names[joint])) found.push(names[joint]);
    waiting.push(...(children.get(joint) ?? []).toReversed());
  }
  return found;
}

export function channelName(performer: Performer, channel: Channel): string {
  const [property, name] = splitChannel(channel);
  if (property === 'control')
    return performer.puppet.controls.find((each) => each.name === name)?.label ?? name;
  if (property === 'lattice') return `Lattice point ${Number(name) + 1}`;
  if (name === ROOT) return inWords(property);
  return partName(performer, name) + (property === 'rotation' ? '' : `, ${property}`);
}

export function takeName(puppet: Puppet, take: string): string {
  const generated = TAKE_NAMES.some((name) => name === take);
  return (
    puppet.takes.get(take)?.label ??
    fileNameIn(take) ??
    (generated ? `${inWords(take)} (generated)` : take)
  );
}

/** An actor's keyed channels: the root first, then down the body, then its controls and its lattice. */
export function keyedChannels({ actor, puppet }: Performer): Channel[] {
  const places = new Map(partsInOrder(puppet).map((part, i) => [part, i]));
  const rank = (channel: Channel): number => {
    const [property, name] = splitChannel(channel);
    if (property === 'control')
      return 1e6 + puppet.controls.findIndex((each) => each.name === name);
    if (property === 'lattice') return 2e6 + Number(name);
    return 3 * (places.get(name) ?? 1e5) + ['position', 'rotation', 'scale'].indexOf(property);
  };
  return (Object.keys(actor.tracks) as Channel[]).sort((a, b) => rank(a) - rank(b));
}

/**
 * Of some keyed channels, the one to graph: the wanted one, or another of the chosen part. Any will do
 * for the whole actor, but a part with no keys has none.
 */
export function graphedChannel(
  channels: readonly Channel[],
  part: string,
  wanted?: Channel,
): Channel | undefined {
  if (wanted && channels.includes(wanted)) return wanted;
  if (part === ROOT) return channels[0];
  return channels.find((each) => !each.startsWith('control:') && splitChannel(each)[1] === part);
}
