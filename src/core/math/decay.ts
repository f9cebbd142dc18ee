/** e⁻ˣ, to about 10 digits for x up to 20. Unlike `Math.exp`, it gives the same bits in every engine. */
export function decay(x: number): number {
  const y = x / 1024;
  let power =
    1 / (1 + y * (1 + (y / 2) * (1 + (y / 3) * (1 + (y / 4) * (1 + y / 5)))));
  for (let i = 0; i < 10; i++) power *= power;
  return power;
}
