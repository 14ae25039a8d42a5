// The error for a request that didn't go through. Its code is the server's, or "offline".

export class Refusal extends Error {
  constructor(
    readonly code: string,
    message = "",
  ) {
    super(message);
  }
}

export const isOffline = (error: unknown): boolean => error instanceof Refusal && error.code === "offline";

export const isDamaged = (error: unknown): boolean =>
  error instanceof Refusal && error.code === "damaged_save";
