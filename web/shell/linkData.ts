/** Data as the end of an address: its version, a slash, and its JSON deflated into base64url. */

export interface LinkFormat {
  version: string;
  /** What such a link holds, as in "any score pad". */
  noun: string;
  maxLinkCharacters: number;
  maxJsonCharacters: number;
}

const through = (data: BlobPart, stream: GenericTransformStream) =>
  new Response(new Blob([data]).stream().pipeThrough(stream));

export async function pack({ version }: LinkFormat, data: object): Promise<string> {
  const deflated = through(JSON.stringify(data), new CompressionStream("deflate"));
  const text = btoa(String.fromCharCode(...new Uint8Array(await deflated.arrayBuffer())));
  return `${version}/${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Whatever the link holds. The caller must find out whether that is of the right form. */
export async function unpack(format: LinkFormat, version: string, data = ""): Promise<object> {
  if (version !== format.version) {
    throw new Error("This link is of a kind that only a newer Citywright may read.");
  }
  const tooLong = new Error(`This link holds more than any ${format.noun} does.`);
  if (data.length > format.maxLinkCharacters) throw tooLong;
  try {
    const text = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    const json = await through(bytes, new DecompressionStream("deflate")).text();
    if (json.length > format.maxJsonCharacters) throw tooLong;
    return { ...JSON.parse(json) };
  } catch (error) {
    if (error === tooLong) throw error;
    throw new Error("This link is damaged or cut short. Ask for it again.");
  }
}
