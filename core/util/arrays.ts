/** A typed array of twice the length, which begins with the items of `array`. */
export function doubled<Items extends Uint16Array | Int32Array | Float64Array>(
  array: Items,
): Items {
  const larger = new (array.constructor as new (length: number) => Items)(2 * array.length);
  larger.set(array);
  return larger;
}
