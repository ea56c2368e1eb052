/** What to say where there is no answer yet. @module */
import type { ComponentChildren, VNode } from "preact";
import { Message } from "../parts/message.tsx";
import { sentence } from "../words.ts";
import type { End, Solution } from "../worker/solution.ts";

export const END_WORDS = { from: "start", to: "finish" };

const RETAKE =
  "Take it again from straight above, flat and in even light, with the whole maze in sight";

interface Props {
  solution: Solution;
  /** The end that the next tap sets. */
  end: End;
  /** Buttons that bring another picture. */
  children: ComponentChildren;
}

export function Doubt({ solution, end, children }: Props): VNode | null {
  const { kind, verdict, detail, candidates = [], doubtAt, start, goal } = solution;
  if (verdict === "solved") return null;
  if (kind === "puzzle") return <Message text="There is no way through" />;
  if (verdict === "unreadable") {
    const otherwise = doubtAt ? "" : start && goal ? ", or move an end" : ", or point at its ends";
    const text = `This picture cannot be read\n${sentence(detail)}\n${RETAKE}${otherwise}`;
    return <Message text={text}>{children}</Message>;
  }
  const rings = candidates.length > 0 ? ", and rings are possible ends" : "";
  const seen = kind === "picture" ? `\nBlue is wall${rings}` : "";
  if (verdict === "no way") {
    return <Message text={`There is no way between these ends\nPoint to move one${seen}`} />;
  }
  const request = end === "to" && start ? "Now point" : "Point";
  return <Message text={`${request} at the ${END_WORDS[end]}\n${detail}${seen}`} />;
}
