export async function compile(file: string): Promise<WebAssembly.Module> {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // Compiling from the stream would need a content type that not every static web server sends.
  return WebAssembly.compile(await response.arrayBuffer());
}
