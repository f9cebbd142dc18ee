// A second solution of each stage, written from its brief alone.

export function blendWeights(points, triangles, at) {
  for (const [i, j, k] of triangles) {
    const [u, v, p] = [points[j], points[k], at].map((point) => subtract(point, points[i]));
    const det = dot(u, u) * dot(v, v) - dot(u, v) ** 2;
    const s = (dot(v, v) * dot(p, u) - dot(u, v) * dot(p, v)) / det;
    const t = (dot(u, u) * dot(p, v) - dot(u, v) * dot(p, u)) / det;
    if (s > -1e-7 && t > -1e-7 && s + t < 1 + 1e-7)
      return points.map((_, clip) => ({ [i]: 1 - s - t, [j]: s, [k]: t })[clip] ?? 0);
  }
}

export function blendPoses(poses, weights) {
  return poses[0].map((_, joint) => {
    const own = poses.map((pose) => pose[joint]);
    const near = own.map(({ rotation }) =>
      scale(rotation, Math.sign(dot(rotation, own[0].rotation))),
    );
    return {
      position: [0, 1, 2].map((k) =>
        dot(
          weights,
          own.map(({ position }) => position[k]),
        ),
      ),
      rotation: normalize(
        [0, 1, 2, 3].map(
          (k) =>
            -dot(
              weights,
              near.map((q) => q[k]),
            ),
        ),
      ),
    };
  });
}

export function advance({ at, heading, phase }, strides, weights, dt) {
  const [seconds, far, turn] = strides
    .map((stride, i) => scale([stride.seconds, stride.length, stride.turn], weights[i]))
    .reduce((a, b) => add(a, b));
  const [speed, rate] = [far / seconds, turn / seconds];
  const way = heading + (rate * dt) / 2;
  const next = phase + dt / seconds;
  return {
    at: [at[0] + speed * dt * Math.sin(way), at[1] + speed * dt * Math.cos(way)],
    heading: heading + rate * dt,
    phase: next - Math.floor(next),
  };
}

export function stepOffset(offset, jump, rate, dt) {
  const [x, v] = add([offset.value, offset.velocity], [jump.value, jump.velocity]);
  const s = rate * dt;
  return {
    value: ((1 + s) * x + dt * v) / Math.exp(s),
    velocity: ((1 - s) * v - rate * s * x) / Math.exp(s),
  };
}

export function features(take, index) {
  const { at, heading, feet } = take[index];
  const axes = [
    [Math.cos(heading), -Math.sin(heading)],
    [Math.sin(heading), Math.cos(heading)],
  ];
  const frame = (ahead) => take[index + ahead] ?? take.at(-1);
  const result = [];
  const push = (to, from, per = 1) =>
    axes.forEach((axis) => result.push(dot(subtract(to, from), axis) / per));
  for (const foot of feet) push(foot, at);
  for (const side of [0, 1]) push(frame(1).feet[side], feet[side], 0.1);
  for (let ahead = 3; ahead <= 9; ahead += 3) push(frame(ahead).at, at);
  return result;
}

export function search(rows, query, weights, playing, margin) {
  const cost = (row) =>
    dot(
      weights,
      subtract(row, query).map((gap) => gap * gap),
    );
  let [chosen, toBeat] = [playing, playing < 0 ? Infinity : cost(rows[playing]) - margin];
  rows.forEach((row, i) => {
    if (cost(row) < toBeat) [chosen, toBeat] = [i, cost(row)];
  });
  return chosen;
}
