/**
 * An entry that is only ever bundled imports this. An older Deno bundles no local file that its scan
 * has not seen, and `libraries.ts` hides this one from the scan.
 *
 * @module
 */
export const icons = (): Promise<unknown> => import("./_icon_subset.ts");
