const percent = (chance: number): number => Math.round(chance * 100);

/**
 * The lowest of a winner's `chances`, if they ever fell behind: below an even share, and below what
 * their place in the order gave them at the start.
 */
export function lowPoint(chances: number[], seats: number): number | undefined {
  const par = Math.min(1 / seats, chances[0] ?? 0);
  const lowest = Math.min(...chances);
  return percent(lowest) < percent(par) ? lowest : undefined;
}
