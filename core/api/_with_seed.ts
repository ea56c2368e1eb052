/** Gives what was made the seed that makes it again, as a property that cannot be changed. */
export function withSeed<Made extends object>(
  made: Made,
  seed: number,
): Made & { readonly seed: number } {
  Object.defineProperty(made, "seed", { value: seed, enumerable: true });
  return made as Made & { readonly seed: number };
}
