import { chooseSolver, type SolverName, SOLVERS } from "../../../core/solve/table.ts";
import type { Arguments } from "../../arguments.ts";

/** The command also takes `dfs` for `iterative`. */
export function unaliased(name: string): string {
  return name === "dfs" ? "iterative" : name;
}

/** The solver that the flags ask for. */
export function algorithmOf(args: Arguments, diagonal = args.has("diagonal")): SolverName {
  const typed = args.text("algorithm");
  const algorithm = typed && unaliased(typed);
  const needs = { algorithm, diagonal, cost: args.has("costs") };
  const name = chooseSolver(algorithm ? needs : { ...needs, shortest: args.has("shortest") });
  if (!SOLVERS[name].shortest) args.refuse(["shortest"], `with -a ${name}`);
  return name;
}
