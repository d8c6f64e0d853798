// Draws the swarm's CPU times as an SVG chart with logarithmic axes.

const COLOURS = ['#7A2FD0', '#E0527E', '#D1662B', '#3E8FE0', '#35914F', '#8A5638', '#B08D00', '#1F9E90', '#7F7FA6', '#3A2147'];

/** @param {number[]} counts @param {Record<string, {cpu: number}[]>} results */
export function chart(counts, results) {
  /** @param {number} count */
  const x = (count) => Math.round(60 + 150 * Math.log10(count / 1000));
  /** @param {number} milliseconds */
  const y = (milliseconds) => Math.round(310 - 70 * Math.log10(milliseconds / 0.1));
  const grid = [
    ...[0.1, 1, 10, 100].map((ms) => `<path d="M60 ${y(ms)}H510" stroke="#ddd"/><text x="52" y="${y(ms) + 4}" text-anchor="end">${ms}</text>`),
    ...[1000, 10_000, 100_000, 1_000_000].map((count) => `<text x="${x(count)}" y="330" text-anchor="middle">${count.toLocaleString('en')}</text>`),
  ];
  const lines = Object.entries(results).map(([name, points], index) => {
    const path = points.map(({ cpu }, size) => `${x(counts[size])},${y(cpu)}`).join(' ');
    // A method that was measured at one size has no line.
    const dots = points.map(({ cpu }, size) => `<circle cx="${x(counts[size])}" cy="${y(cpu)}" r="3" fill="${COLOURS[index]}"/>`).join('');
    return `<polyline points="${path}" fill="none" stroke="${COLOURS[index]}" stroke-width="${index === 0 ? 4 : 2}"/>${dots}<text x="540" y="${280 - 22 * index}" fill="${COLOURS[index]}">${name}</text>`;
  });
  const title = '<text x="20" y="26" font-weight="bold">Main-thread CPU a frame in ms, by number of balls</text>';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 660 345" font-family="sans-serif" font-size="13">\n<rect width="660" height="345" fill="#fff"/>\n${[title, ...grid, ...lines].join('\n')}\n</svg>\n`;
}
