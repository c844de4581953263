export function percentiles(times) {
  const sorted = [...times].sort((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1];
  return { median: at(0.5), p99: at(0.99), slowest: at(1) };
}

export function spread(times) {
  const { median, p99 } = percentiles(times);
  return `median ${median.toFixed(1)} ms, 99th percentile ${p99.toFixed(1)} ms`;
}
