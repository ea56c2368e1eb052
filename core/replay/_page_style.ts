/** The look of a replay's page. It fills the window, and only its middle scrolls. */
export const STYLE = `
:root { color-scheme: light dark; --ink: #1d2233; --soft: #555b6e; --ground: #f4f2ec; --card: #fff; --line: #d5d2c8; --accent: #005f96 }
@media (prefers-color-scheme: dark) {
  :root { --ink: #eceef4; --soft: #b0b5c4; --ground: #14171f; --card: #1e222e; --line: #3a4052; --accent: #7cc4f2 }
}
* { box-sizing: border-box }
body { display: grid; grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr); height: 100dvh; margin: 0; font: clamp(14px, 1.15vw, 24px)/1.35 system-ui, sans-serif; color: var(--ink); background: var(--ground) }
h1 { margin: 0; padding: .5em .8em 0; font-size: 1.15em; overflow-wrap: anywhere }
main { display: flex; gap: 0 1em; padding: .5em .8em; overflow-y: auto }
#racers { flex: 1; min-width: 0; display: grid; grid-template-columns: repeat(var(--columns), max(var(--width), 9.5em)); place-content: safe center; gap: .5em 1em }
figure { margin: 0 }
figcaption { height: 4.3em; white-space: nowrap; font-variant-numeric: tabular-nums }
figcaption span { display: block; color: var(--soft) }
strong { padding: .05em .4em; border-radius: .3em; color: #fff; background: #00694c }
strong.failed { background: #b3122e; text-transform: uppercase }
strong:empty { display: none }
canvas { display: block; width: var(--width); image-rendering: pixelated; outline: 1px solid var(--soft) }
pre { align-self: center; flex: none; max-width: 100%; margin: 0; padding: .6em 0; overflow-x: auto; font-size: max(11px, .72em); background: var(--card); border-radius: .6em }
code { display: block; width: max-content; min-width: 100%; padding: 0 .8em }
.lit { color: #1d2233; background: #ffb000 }
footer { display: flex; flex-wrap: wrap; gap: 0 .8em; align-items: center; padding: .4em .8em; background: var(--card); border-top: 1px solid var(--line) }
button { min-width: 4.4em; min-height: 44px; font: inherit; color: inherit; background: none; border: 1px solid var(--soft); border-radius: .6em; cursor: pointer }
#play { color: var(--card); background: var(--ink) }
label { flex: 1 1 16em; display: flex; align-items: center; gap: .5em }
label:first-of-type { flex-grow: 3 }
input { flex: 1; width: 0; height: 44px; margin: 0; accent-color: var(--accent) }
output { flex: none; width: 7.5em; white-space: nowrap; overflow: hidden; color: var(--soft); font-variant-numeric: tabular-nums }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 1px }
footer p { flex-basis: 100%; margin: 0; font-size: .85em; color: var(--soft) }
footer p span { white-space: nowrap; margin-right: .6em }
i { display: inline-block; width: .9em; height: .9em; margin: 0 .3em -.1em 0; outline: 1px solid var(--line) }
@media (max-width: 899px) {
  main { flex-direction: column }
  #racers { flex: none; min-height: 85% }
  pre { margin-top: .6em }
}
@media (pointer: coarse), (max-width: 599px) { #keys { display: none } }
@media (max-height: 420px) {
  h1, footer p { position: absolute; clip-path: inset(50%); top: 0 }
  label { flex-basis: 17em }
  label:first-of-type { flex: 1 1 9em }
}`;
