import type { PrintBlock, PrintBox, PrintPage } from "../../api.ts";
import { Terrain } from "../../board/Terrain.tsx";

export function PrintedPage({ page }: { page: PrintPage }) {
  const [width, height] = [page.map[0]?.length ?? 0, page.map.length];
  return (
    <article class={width > height ? "printed sideways" : "printed"} aria-label={page.title}>
      <header>
        <h2>{page.title}</h2>
        <p>{page.subtitle}</p>
      </header>
      {height > 0 && (
        <svg viewBox={`-.5 -.5 ${width + 1} ${height + 1}`} role="img" aria-label={page.subtitle}>
          <Terrain rows={page.map} />
          {page.pins.map(({ at: [x, y], label }) => (
            <g key={label} class="printed-pin" transform={`translate(${x + 0.5} ${y + 0.5})`}>
              <circle r={0.42} />
              <text y={0.19}>{label}</text>
            </g>
          ))}
        </svg>
      )}
      <div class="printed-blocks">
        {page.blocks.map((block, n) => <Block key={n} block={block} />)}
      </div>
    </article>
  );
}

function Block({ block }: { block: PrintBlock }) {
  const columns = block.head.length || block.rows[0]?.length || 1;
  return (
    <section class={block.wide ? "across" : undefined}>
      {block.title && <h3>{block.title}</h3>}
      {block.boxes.length > 0 && (
        <div class="printed-boxes">
          {block.boxes.map((box) => <Box key={box.label} box={box} />)}
        </div>
      )}
      {block.text.map((line, n) => <p key={n}>{line}</p>)}
      {block.rows.length + block.blank > 0 && (
        <table>
          {block.head.length > 0 && (
            <thead>
              <tr>
                {block.head.map((cell, n) => cell ? <th key={n}>{cell}</th> : <td key={n} />)}
              </tr>
            </thead>
          )}
          <tbody>
            {block.rows.map((row, y) => (
              <tr key={y}>{row.map((cell, x) => <td key={x}>{cell}</td>)}</tr>
            ))}
            {Array.from(
              { length: block.blank },
              (_, n) => (
                <tr key={`blank ${n}`} class="blank">
                  <td colSpan={columns} />
                </tr>
              ),
            )}
          </tbody>
        </table>
      )}
    </section>
  );
}

function Box({ box }: { box: PrintBox }) {
  return (
    <div>
      <span>{box.label}</span>
      <strong>{box.value}</strong>
      {box.ticks > 0 && (
        <span class="printed-ticks">
          {Array.from(
            { length: box.ticks },
            (_, n) => <i key={n} class={n < box.ticked ? "ticked" : undefined} />,
          )}
        </span>
      )}
      {box.note && <small>{box.note}</small>}
    </div>
  );
}
