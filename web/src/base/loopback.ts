/** Whether a host's name means another computer to everyone else. */
export const isLoopback = (hostname: string) =>
  /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
