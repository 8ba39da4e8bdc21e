/** Input that cannot be used. The message is for the GM, and `field` says where to show it. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly field?: string,
  ) {
    super(message)
  }
}

/** Runs `read`, and lays any refusal at the given field. */
export function inField<T>(field: string, read: () => T): T {
  try {
    return read()
  } catch (error) {
    throw error instanceof Refusal && !error.field ? new Refusal(error.message, field) : error
  }
}
