function print(isMet: boolean, line: string): void {
  console.log(`${isMet ? "ok  " : "MISS"}  ${line}`);
  if (!isMet) process.exitCode = 1;
}

export function reportCheck(title: string, holds: boolean, otherwise: string): void {
  print(holds, holds ? title : `${title}: ${otherwise}`);
}

/** With no `most`, the figure is only told. */
export function reportRatio(title: string, own: number, peer: number, most: number | undefined, unit = "ms"): void {
  const ratio = `${title}: ${(own / peer).toFixed(2)}× (${own.toFixed(0)} ${unit} to ${peer.toFixed(0)} ${unit}`;
  if (most === undefined) console.log(`      ${ratio}; no target)`);
  else print(peer > 0 && own / peer <= most, `${ratio}; at most ${most}×)`);
}

/** For what a person feels, which has no peer. */
export function reportTime(title: string, ms: number, most: number): void {
  print(ms <= most, `${title}: ${ms.toFixed(0)} ms (at most ${most} ms)`);
}
