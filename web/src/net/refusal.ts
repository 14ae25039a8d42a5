// The error for a request that didn't go through. Its code is the server's, or "offline".

export class Refusal extends Error {
  constructor(
    readonly code: string,
    message = "",
  ) {
    super(message);
  }
}

const hasCode =
  (code: string) =>
  (error: unknown): boolean =>
    error instanceof Refusal && error.code === code;

export const isOffline = hasCode("offline");
export const isDamaged = hasCode("damaged_save");
export const isUnstored = hasCode("storage");
export const isNotOwner = hasCode("not_owner");
export const isUnseated = hasCode("not_your_seat");
