/** Which kinds of corridors a shape and a pattern can have. @module */
import { GENERATORS } from "../../core/generate/table.ts";
import type { GeneratorName } from "../../mod.ts";
import { SCHEMAS, type Settings } from "../state/settings.ts";

type Make = Settings["make"];

export function canCarve(algorithm: GeneratorName, { shape, grid }: Make): boolean {
  return !GENERATORS[algorithm].needsRows || shape === "box" && grid === "square";
}

/** A change of shape or pattern, with the usual corridors where it cannot have the chosen ones. */
export function withCorridors(patch: Partial<Make>, settings: Make): Partial<Make> {
  const canStay = canCarve(settings.algorithm, { ...settings, ...patch });
  return canStay ? patch : { ...patch, algorithm: SCHEMAS.make.algorithm.initial };
}
