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
#stage { --share: 1; flex: 1; min-width: 0 }
#racers { min-height: 100%; display: grid; grid-template-columns: repeat(var(--columns), max(var(--width), 9.5em)); place-content: safe center; gap: .5em 1em }
figure { margin: 0 }
figure div { position: relative; width: var(--width) }
figcaption { height: 4.3em; white-space: nowrap; font-variant-numeric: tabular-nums }
figcaption b { display: block; overflow: hidden; text-overflow: ellipsis }
figcaption span { display: block; color: var(--soft) }
strong { padding: .05em .4em; border-radius: .3em; color: #fff; background: #00694c }
strong.failed { background: #b3122e; text-transform: uppercase }
strong:empty { display: none }
canvas { display: block; width: var(--width); image-rendering: pixelated; outline: 1px solid var(--soft) }
footer { display: flex; flex-wrap: wrap; gap: 0 .8em; align-items: center; padding: .4em .8em; background: var(--card); border-top: 1px solid var(--line) }
footer div { display: flex; gap: .3em }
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
@media (pointer: coarse), (max-width: 599px) { #keys { display: none } }
@media (max-height: 420px) {
  h1, footer p { position: absolute; clip-path: inset(50%); top: 0 }
  label { flex-basis: 17em }
  label:first-of-type { flex: 1 1 9em }
}`;

/** The code and the stacks. Their type is as large as lets two listings of 18 lines fit. */
export const LESSON_STYLE = `
header { display: flex; align-items: center; justify-content: space-between; padding-right: .8em }
#code { flex: none; min-height: 1.8em; margin-top: .4em }
#code[aria-pressed=true] { background: var(--line) }
main:not(.teaches) :is(#lessons, #ring) { display: none }
#ring { position: absolute; width: max(var(--width) / var(--across) + 4px, 12px); aspect-ratio: 1; translate: -50% -50%; border: 2px solid #fff; border-radius: 25%; outline: 2px solid #000 }
#lessons { flex: none; display: grid; grid-auto-flow: column; grid-template-rows: minmax(0, 1fr) auto; gap: .3em .7em; min-height: 37em; font-size: max(12px, min(1.14vw, 2.05vh)) }
.single { --lessons: 1 }
.pair { --lessons: 2 }
.lesson { display: flex; flex-direction: column; width: 28.4em; overflow: hidden; background: var(--card); border: 1px solid var(--line); border-radius: .6em }
h2, h3, .says { margin: 0; padding: .2em .7em; font-size: 1em }
h2 { font-size: 1.1em; padding-bottom: 0 }
h3 span:last-child { margin-left: auto; font-weight: normal; color: var(--soft) }
h3 { display: flex; gap: .3em; font-variant-numeric: tabular-nums }
pre, tt, .stack { font: 1em/1.2 ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace }
pre { flex: none; margin: .2em 0; overflow-x: auto }
code { display: block; width: max-content; min-width: 100%; height: 1.2em; padding: 0 .45em; font: inherit; border-left: .25em solid transparent }
code b { font-weight: inherit; color: var(--accent) }
.single code:empty { display: none }
.pair .contrast { font-weight: bold; border-color: var(--accent) }
.lit, .lit b { color: #1d2233; background: #ffb000 }
.waits .lit, .waits .lit b { background: #ffe6ad }
.says { flex: none; min-height: 1.9em; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; background: var(--ground); border: solid var(--line); border-width: 1px 0 }
.waits .says { color: var(--soft) }
.stack { flex: 1; min-height: 0; display: flex; overflow-y: auto; overflow-anchor: none }
.stack:focus-visible, pre:focus-visible { outline-offset: -3px }
ol { position: relative; flex: 1; height: calc(var(--frames) * 1.5em); margin: auto 0 0; padding: 0; list-style: none }
li { position: absolute; inset: auto 0 calc(var(--depth) * 1.5em); height: 1.5em; display: flex; align-items: center; gap: .5em; padding: 0 .5em; white-space: nowrap; border-top: 1px solid var(--line) }
li.top { background: #ff2bd626; box-shadow: inset .25em 0 #ff2bd6 }
li small { width: 4.3em; text-align: right; color: var(--soft) }
li em { width: 3.1em; font-style: normal }
.call { flex: 1 }
.arrows * { display: inline-block; width: 1.25em; text-align: center; border-radius: .25em }
.arrows s { opacity: .3; text-decoration: none }
mark { color: #1d2233; background: #ffb000 }
#terms { grid-area: 2 / 1 / 3 / span var(--lessons); contain: inline-size; margin: 0; font-size: .85em; color: var(--soft) }
@media (max-width: 899px), (orientation: portrait) {
  .teaches { flex-direction: column; gap: .6em }
  .teaches #stage { --share: .42; flex: none }
  #lessons { flex: 1 0 auto; grid-template-columns: repeat(var(--lessons), minmax(0, 1fr)); min-height: 0; font-size: clamp(11px, 3.3vw / var(--lessons), 16px) }
  .lesson { width: auto }
  .stack { flex: 1 0 9em; contain: size }
}
@media (max-width: 659px) {
  #lessons { --lessons: 1; grid-auto-flow: row; grid-template-rows: none }
  #terms { grid-area: auto }
  code:empty { display: none }
  footer div { flex: 1 1 100% }
  footer button { flex: 1; min-width: 0; padding: 0 }
  footer label { flex-basis: 8em }
  footer output { position: absolute; clip-path: inset(50%); left: 0 }
}
@media (pointer: coarse) { #code { min-height: 44px } }`;
