/** A link to hand to somebody: as text to copy or share, and as a code to scan. */

import { useRef, useState } from "preact/hooks";
import { api } from "../api.ts";
import { useTimeout } from "../hooks.ts";
import { Button, Icon } from "../Icon.tsx";
import { transport } from "../transport.ts";
import { QrCode } from "./QrCode.tsx";
import "./share.css";

const COPIED_MS = 2500;
const LOOPBACK = /^(localhost|.+\.localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

export interface Reach {
  address: string;
  /** False if the address leads here only from this computer. */
  open: boolean;
}

/** Where other devices find this page. */
export async function siteAddress(): Promise<Reach> {
  const here = location.origin + location.pathname;
  if (!LOOPBACK.test(location.hostname)) return { address: here, open: true };
  if (!transport.hasServer) return { address: here, open: false };
  const { address } = await api.site();
  return { address: address?.replace(/\/?$/, "/") ?? here, open: !!address };
}

export function ClosedSite({ site }: { site: Reach }) {
  if (site.open) return null;
  return (
    <p class="share-closed">
      <Icon name="warning" />
      <span>
        For now, links work only on this computer. To let others in, stop Citywright and run{" "}
        <code>make run ARGS="--host 0.0.0.0"</code> or, without make,{" "}
        <code>citywright serve --host 0.0.0.0</code> Then reload this page. Nothing is lost.
      </span>
    </p>
  );
}

interface ShareLinkProps {
  site: Reach;
  route: string;
  label: string;
  /** What goes with the link when it is shared. */
  message: string;
  primary?: boolean;
  scannable?: boolean;
}

export function ShareLink({ site, route, label, message, primary, scannable }: ShareLinkProps) {
  const url = site.address + route;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  useTimeout(() => setCopied(null), COPIED_MS, copied);

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
    } catch {
      // A page on plain http has no clipboard, but may still copy what is selected.
      field.current!.focus();
      field.current!.select();
      setCopied(document.execCommand("copy"));
    }
  }

  // Closing the system's sheet without choosing rejects too, and is no fault.
  const share = () => navigator.share({ text: message, url }).catch(() => {});
  return (
    <div class="share column">
      {scannable && site.open && <QrCode text={url} label={`${label}, as a QR code`} />}
      <div class="share-row">
        <input
          ref={field}
          class="field"
          type="text"
          readOnly
          aria-label={label}
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button kind={primary ? "primary" : ""} icon={copied ? "check" : "copy"} onClick={copy}>
          {copied ? "Copied" : "Copy"}
          <span class="visually-hidden">{` the ${label.toLowerCase()}`}</span>
        </Button>
        {"share" in navigator && (
          <Button icon="share" onClick={share}>
            Share
            <span class="visually-hidden">{` the ${label.toLowerCase()}`}</span>
          </Button>
        )}
      </div>
      <p role="status" class={copied === false ? "setup-help" : "visually-hidden"}>
        {copied === false ? "The link is selected. Copy it from there." : copied && "Link copied."}
      </p>
    </div>
  );
}
