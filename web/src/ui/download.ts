export function download(fileName: string, contents: string | Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const downloadRun = (run: { streak: number; date: string; record: string }) =>
  download(`fanorona-streak-${run.streak}-${run.date.slice(0, 10)}.fgn`, run.record);
