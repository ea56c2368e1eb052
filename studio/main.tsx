/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import { render } from "preact";
import { App } from "./app.tsx";
import { FONT } from "./work/helper.ts";

render(<App />, document.getElementById("app")!);
FONT.then((bytes) => document.fonts.add(new FontFace("Manrope", bytes, { weight: "700" })));
