import { useMemo } from "preact/hooks";
import { encode } from "uqr";

/** The standard asks for this many blank modules on each side. */
const QUIET_ZONE = 4;

/** Dark on light in either theme, since some cameras read no other way. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const { size, outline } = useMemo(() => {
    const { size, data } = encode(text, { ecc: "M", border: QUIET_ZONE });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => dark ? `M${x} ${y}h1v1h-1z` : "")
    );
    return { size, outline: squares.join("") };
  }, [text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={outline} />
    </svg>
  );
}
