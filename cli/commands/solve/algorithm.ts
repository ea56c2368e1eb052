import { chooseSolver, type SolverName, SOLVERS } from "../../../core/solvers/table.ts";
import type { Arguments } from "../../arguments.ts";

/** The solver that the flags ask for. */
export function algorithmOf(args: Arguments, diagonal = args.has("diagonal")): SolverName {
  const typed = args.text("algorithm"), algorithm = typed === "dfs" ? "iterative" : typed;
  const wishes = { algorithm, diagonal, cost: args.has("costs") };
  const name = chooseSolver(algorithm ? wishes : { ...wishes, shortest: args.has("shortest") });
  if (!SOLVERS[name].shortest) args.refuse(["shortest"], `with -a ${name}`);
  return name;
}
