// A second solution of each stage, by brute force where there is such a way.

export function support(a, b, direction) {
  const all = a.flatMap((p) => b.map((q) => subtract(p, q)));
  return all.sort((p, q) => dot(q, direction) - dot(p, direction))[0];
}

export function gjk(a, b) {
  const edges = (shape) => shape.map((p, i) => [p, subtract(shape[(i + 1) % shape.length], p)]);
  const parts = (one, other) =>
    edges(one).some(([p, edge]) => other.every((q) => wedge(edge, subtract(q, p)) < 0));
  if (!parts(a, b) && !parts(b, a)) return [0, 0];
  const moves = (one, other, sign) =>
    edges(one).flatMap(([p, edge]) =>
      other.map((q) => {
        const t = clamp(dot(subtract(q, p), edge) / dot(edge, edge), 0, 1);
        return scale(subtract(add(p, scale(edge, t)), q), sign);
      }),
    );
  return [...moves(a, b, 1), ...moves(b, a, -1)].sort((u, v) => magnitude(u) - magnitude(v))[0];
}

export function epa(a, b) {
  const normals = (shape, sign) =>
    shape.map((p, i) => scale(normalize(left(subtract(p, shape[(i + 1) % shape.length]))), sign));
  return [...normals(a, 1), ...normals(b, -1)]
    .map((normal) => ({
      normal,
      depth: Math.max(...a.map((p) => dot(p, normal))) - Math.min(...b.map((p) => dot(p, normal))),
    }))
    .sort((u, v) => u.depth - v.depth)[0];
}

export function manifold(a, b, normal) {
  const best = (shape, sign) =>
    shape
      .map((p, i) => {
        const q = shape[(i + 1) % shape.length];
        const along = normalize(subtract(q, p));
        return { p, q, along, score: sign * wedge(normal, along) };
      })
      .sort((u, v) => v.score - u.score)[0];
  let [reference, incident] = [best(a, 1), best(b, -1)];
  if (incident.score - reference.score > 1e-4) [reference, incident] = [incident, reference];
  let ends = [incident.q, incident.p];
  for (const [corner, sign] of [
    [reference.p, 1],
    [reference.q, -1],
  ]) {
    const inside = ends.map((end) => sign * dot(subtract(end, corner), reference.along));
    if (inside.every((x) => x < 0)) return [];
    const crossing = mix(ends[0], ends[1], inside[0] / (inside[0] - inside[1]));
    ends = ends.map((end, i) => (inside[i] < 0 ? crossing : end));
  }
  return ends
    .map((at) => ({ at, depth: wedge(reference.along, subtract(at, reference.p)) }))
    .filter(({ depth }) => depth > 0);
}

export function rowImpulse(a, b, at, direction, target) {
  const speedAfter = (size) => {
    const [u, v] = [
      kicked(a, at, scale(direction, -size)),
      kicked(b, at, scale(direction, size)),
    ].map((body) => add(body.velocity, scale(left(subtract(at, body.centre)), body.spin)));
    return dot(subtract(v, u), direction);
  };
  return (target - speedAfter(0)) / (speedAfter(1) - speedAfter(0));
}

export function solveContacts(start, contacts, dt, { friction, iterations }) {
  const bodies = start.slice();
  const impulses = contacts.map((contact) => contact.impulses.slice());
  const apply = ({ a, b, at }, impulse) => {
    bodies[b] = kicked(bodies[b], at, impulse);
    bodies[a] = kicked(bodies[a], at, scale(impulse, -1));
  };
  for (const c of contacts)
    apply(c, add(scale(c.normal, c.impulses[0]), scale(left(c.normal), c.impulses[1])));
  for (let n = 0; n < iterations * contacts.length; n++) {
    const [c, total] = [contacts[n % contacts.length], impulses[n % contacts.length]];
    const wanted = c.depth > 0.01 ? (c.depth - 0.01) / (5 * dt) : 0;
    const push = Math.max(-total[0], rowImpulse(bodies[c.a], bodies[c.b], c.at, c.normal, wanted));
    total[0] += push;
    apply(c, scale(c.normal, push));
    const limit = friction * total[0];
    const rub = clamp(
      rowImpulse(bodies[c.a], bodies[c.b], c.at, left(c.normal), 0),
      -limit - total[1],
      limit - total[1],
    );
    total[1] += rub;
    apply(c, scale(left(c.normal), rub));
  }
  return { bodies, impulses };
}
