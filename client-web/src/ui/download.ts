/** Has the browser save a text file. `type` is its media type. */
export function download(name: string, content: string, type: string): void {
  const href = `data:${type},${encodeURIComponent(content)}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
