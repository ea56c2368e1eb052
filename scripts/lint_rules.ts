/** The project's own rules for `deno lint`. @module */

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
    // Even a synchronous property fails by a rejection. Unawaited, that cancels the rest of its file.
    "await-property": {
      create: (context) => ({
        'CallExpression[callee.object.name="fc"][callee.property.name="assert"]'(
          node: Deno.lint.CallExpression,
        ): void {
          if (node.parent.type === "AwaitExpression") return;
          context.report({ node, message: "Await fc.assert" });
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
