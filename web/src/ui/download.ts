export function download(fileName: string, contents: string | Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadRun({
  streak,
  date,
  record,
}: {
  streak: number;
  date: string;
  record: string;
}): void {
  download(`fanorona-streak-${streak}-${date.slice(0, 10)}.fgn`, record);
}
