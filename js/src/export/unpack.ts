/** Python packs a value as JSON, gzipped and then in base 64. */

export function unpack<Value>(packed: string): Promise<Value> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}
