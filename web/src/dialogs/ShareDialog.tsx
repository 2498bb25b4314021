import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { Button, Dialog } from "../ui/controls";
import { Notice } from "../ui/Status";
import { fragmentOf, TOO_LARGE } from "../work/link";
import type { Work } from "../work/work";

export function ShareDialog({ work, onClose }: { work: Work; onClose(): void }): JSX.Element {
  const [link, setLink] = useState<string | null>();
  const [copied, setCopied] = useState("");
  useEffect(() => void fragmentOf(work).then((it) => setLink(it && new URL(it, location.href).href)), [work]);

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied("Copied.");
    } catch {
      setCopied("The browser will not copy it for you: select the link, and copy that.");
    }
  }

  return (
    <Dialog title="Share a link" onClose={onClose}>
      <p class="help">
        The link itself holds the rules, the position and any game in progress. Nothing is sent anywhere.
      </p>
      {link === null && <Notice fault={TOO_LARGE} />}
      <div class="toolbar">
        <input
          class="code stretched"
          aria-label="Link"
          readonly
          autofocus
          value={link ?? ""}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button label="Copy" icon="link" look="primary" disabled={!link} onClick={() => link && void copy(link)} />
      </div>
      <p role="status">{copied}</p>
    </Dialog>
  );
}
