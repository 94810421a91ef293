/** Gives whole numbers below a limit, the same ones for the same seed. */
export function seeded(seed: number): (limit: number) => number {
  let state = seed
  return (limit) => (state = (state * 48271) % 2147483647) % limit
}
