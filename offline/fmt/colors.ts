/** Offline stand-in for `@std/fmt/colors`: the styles that mazekit uses. @module */
const noColor = globalThis.Deno?.noColor ?? false;
let enabled = !noColor;

export function setColorEnabled(value: boolean): void {
  enabled = value && !noColor;
}

export function getColorEnabled(): boolean {
  return enabled;
}

function styled(str: string, on: string, off: number): string {
  const [open, close] = [`\x1b[${on}m`, `\x1b[${off}m`];
  return enabled ? open + str.replaceAll(close, open) + close : str;
}

export function bold(str: string): string {
  return styled(str, "1", 22);
}

export function rgb8(str: string, color: number): string {
  return styled(str, `38;5;${color}`, 39);
}

export function bgRgb8(str: string, color: number): string {
  return styled(str, `48;5;${color}`, 49);
}
