/** What the app adds to the home page: where the games are kept, and how to take them elsewhere. */

import { useRef, useState } from "preact/hooks";
import { Button } from "../shell/Icon.tsx";
import { restoreBackup, saveBackup } from "./backup.ts";
import { usePersisted } from "./persistence.ts";
import { LicencesLink, OfflineStatus } from "./updates.tsx";
import "./offline.css";

export function AppPanel() {
  const persisted = usePersisted();
  const chooser = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState<{ text: string; busy?: boolean; failed?: boolean }>();

  function run(doing: string, work: () => Promise<string>) {
    if (report?.busy) return;
    setReport({ text: doing, busy: true });
    work().then(
      (text) => setReport({ text }),
      (error: Error) => setReport({ text: error.message, failed: true }),
    );
  }

  return (
    <section class="app-panel panel column" aria-label="On this device">
      <h2>On this device</h2>
      <OfflineStatus />
      <p class="soft">
        Your games are kept in this browser, and nowhere else. {persisted === false &&
          "A browser may clear them when space is short, or after a long time away. To be safe, " +
            "add Citywright to your home screen or save a backup."}
      </p>
      <p class="soft">
        The app has no server, so no link can reach another device. To move there, save a backup and
        restore it on that device. The file carries you, your people, games and history, and adds to
        what is there.
      </p>
      <div class="button-row">
        <Button
          icon="download"
          aria-disabled={report?.busy}
          onClick={() => run("Saving…", saveBackup)}
        >
          Save a backup
        </Button>
        <Button
          icon="upload"
          aria-disabled={report?.busy}
          onClick={() => report?.busy || chooser.current!.click()}
        >
          Restore a backup
        </Button>
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={({ currentTarget: input }) => {
            const file = input.files?.[0];
            if (file) run("Restoring…", () => restoreBackup(file));
            input.value = "";
          }}
        />
      </div>
      <p class="app-report" role="status" data-failed={report?.failed}>{report?.text}</p>
      <p class="soft">
        To play with friends on other devices, install Citywright on a computer and run{" "}
        <code>citywright serve --host 0.0.0.0</code>
      </p>
      <p>
        <LicencesLink />
      </p>
    </section>
  );
}
