/** The frame of every view: the maze on a stage, and its controls beside or below it. @module */
import type { ComponentChildren, VNode } from "preact";
import { sentence } from "../words.ts";
import type { Errand, Preview, Work } from "../work/hooks.ts";
import type { JobName } from "../worker/jobs.ts";
import type { Commands } from "../worker/products.ts";
import { CommandLines } from "./command_lines.tsx";
import { Message } from "./message.tsx";

interface Props {
  title: string;
  stage: ComponentChildren;
  /** A line below the stage. */
  status?: ComponentChildren;
  /** Controls beside that line. */
  tools?: ComponentChildren;
  /** A message of the view's own. */
  message?: ComponentChildren;
  notes?: string[];
  preview?: Omit<Preview<JobName>, "shown">;
  /** Buttons that lead out of a refused preview. */
  remedies?: ComponentChildren;
  errand: Errand;
  /** The same for a refused errand. */
  errandRemedies?: ComponentChildren;
  commands?: Commands;
  /** The buttons that stay in sight. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Workspace(props: Props): VNode {
  const { preview, errand, notes = [], commands } = props;
  const busy = [errand, preview].find((work) => work?.isBusy);
  const stopAll = (): void => [errand, preview].forEach((work) => work?.stop());
  return (
    <div class="workspace">
      <section class="stage" aria-label="The maze" aria-busy={Boolean(busy)}>
        {errand.refusal && (
          <Message text={errand.refusal.message}>
            {props.errandRemedies}
            <button type="button" onClick={errand.dismiss}>OK</button>
          </Message>
        )}
        {preview?.refusal && <Message text={preview.refusal.message}>{props.remedies}</Message>}
        {preview?.wasStopped && (
          <Message text="Stopped">
            <button type="button" onClick={preview.retry}>Try again</button>
            {props.remedies}
          </Message>
        )}
        {!errand.refusal && props.message}
        <div class="fit">{props.stage}</div>
        <div class="bar">
          <p role="status">{props.status}</p>
          {props.tools}
        </div>
        {busy && <Progress {...busy} stop={stopAll} />}
        <div class="toast" role="status">
          {errand.report && !busy && <p onAnimationEnd={errand.dismiss}>{errand.report}</p>}
        </div>
      </section>
      <section class="panel" aria-label="Settings">
        <div class="controls">
          <h2>{props.title}</h2>
          {notes.map((note) => <p key={note} class="note">{sentence(note)}</p>)}
          {props.children}
          {commands && <CommandLines {...commands} errand={errand} />}
        </div>
        {props.actions && <div class="actions">{props.actions}</div>}
      </section>
    </div>
  );
}

/** The style keeps it hidden for a moment, since most work is over by then. */
function Progress({ progress, stop }: Work): VNode {
  return (
    <div class="busy">
      <progress aria-label="Working" {...progress !== undefined && { value: progress }} />
      <button type="button" onClick={stop}>Stop</button>
    </div>
  );
}
