/** The project's own rules for `deno lint`: one thing a statement. @module */

const plugin: Deno.lint.Plugin = {
  name: "mazekit",
  rules: {
    "one-declaration": {
      create: (context) => ({
        VariableDeclaration(node): void {
          if (node.declarations.length === 1) return;
          context.report({ node, message: "Declare one variable a statement" });
        },
      }),
    },
    "no-inner-assignment": {
      create: (context) => ({
        AssignmentExpression(node): void {
          if (!standsAlone(node)) context.report({ node, message: "Assign in a statement" });
        },
      }),
    },
  },
};

/** Whether an assignment is a statement, or the first or last clause of a `for`. */
function standsAlone(node: Deno.lint.AssignmentExpression): boolean {
  const { parent } = node;
  if (parent.type === "ForStatement") return parent.test !== node;
  return parent.type === "ExpressionStatement";
}

export default plugin;
