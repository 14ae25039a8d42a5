// Reads a typed number. A browser's own number field drops a comma, and so turns 0,3 into 3.

/** NaN unless it is plainly one number. In a `whole` one, marks before groups of three digits are thousands. */
export function readNumber(typed: string, whole = false): number {
  // Chinese input methods give full-width digits and marks.
  const text = typed.normalize("NFKC").replaceAll("。", ".").trim();
  if (whole && /^[1-9]\d{0,2}([,. ]\d{3})+$/.test(text)) return Number(text.replace(/\D/g, ""));
  return /^-?(\d+[.,]?\d*|[.,]\d+)$/.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
}
