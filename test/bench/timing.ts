/** Times in milliseconds. */
export interface Timing {
  median: number
  p95: number
  samples: number
}

/** Percentiles by nearest rank. Null where there are no samples. */
export function timingOf(times: number[]): Timing | null {
  const sorted = times.toSorted((a, b) => a - b)
  const at = (share: number) => Number(sorted[Math.ceil(share * sorted.length) - 1].toFixed(3))
  return times.length ? { median: at(0.5), p95: at(0.95), samples: times.length } : null
}

export type Timings = Record<string, Timing>

/** Gathers times under their names. */
export class Samples {
  private readonly times = new Map<string, number[]>()

  add(name: string, ms: number): void {
    this.times.set(name, [...(this.times.get(name) ?? []), ms])
  }

  timings(): Timings {
    return Object.fromEntries([...this.times].map(([name, times]) => [name, timingOf(times)!]))
  }
}
