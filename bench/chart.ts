// Ratios as horizontal bars in SVG, with a line at 1.
export interface Bar {
  group: string;
  series: string;
  value: number;
}

const colours = ['#1f6fb2', '#9cc3e4'];
const [width, left, top, barHeight, groupGap] = [640, 90, 62, 18, 12];

function element(name: string, attributes: Record<string, string | number>, content = ''): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${String(value)}"`);
  return `<${name}${pairs.join('')}>${content}</${name}>\n`;
}

export function barChart(title: string, bars: Bar[]): string {
  const groups = [...new Set(bars.map((bar) => bar.group))];
  const series = [...new Set(bars.map((bar) => bar.series))];
  const groupHeight = series.length * barHeight + groupGap;
  const height = top + groups.length * groupHeight;
  const unit = Math.round((width - left - 60) / Math.max(1, ...bars.map((bar) => bar.value)));
  const fill = (name: string) => colours[series.indexOf(name)] ?? 'grey';

  const parts = [
    element('rect', { width, height, fill: 'white' }),
    element('text', { x: left, y: 22, 'font-weight': 'bold' }, title),
    element('path', { d: `M${String(left + unit)} ${String(top - 8)}V${String(height - 4)}`, stroke: '#bbb' }),
    ...series.flatMap((name, index) => [
      element('rect', { x: left + 130 * index, y: 34, width: 12, height: 12, fill: fill(name) }),
      element('text', { x: left + 130 * index + 18, y: 45 }, name),
    ]),
    ...groups.map((name, index) =>
      element('text', { x: left - 10, y: top + (index + 0.5) * groupHeight - 2, 'text-anchor': 'end' }, name),
    ),
    ...bars.flatMap((bar) => {
      const y = top + groups.indexOf(bar.group) * groupHeight + series.indexOf(bar.series) * barHeight;
      const length = Math.round(bar.value * unit);
      return [
        element('rect', { x: left, y, width: length, height: barHeight - 2, fill: fill(bar.series) }),
        element('text', { x: left + length + 6, y: y + 13 }, bar.value.toFixed(2)),
      ];
    }),
  ];
  const style = { 'font-family': 'sans-serif', 'font-size': 13 };
  return element('svg', { xmlns: 'http://www.w3.org/2000/svg', width, height, ...style }, `\n${parts.join('')}`);
}
