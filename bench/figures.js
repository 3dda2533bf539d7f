function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

function printTable(title, headings, rows) {
  console.log(`\n${title}\n`);
  for (const cells of [headings, headings.map(() => '---'), ...rows]) printRow(cells);
}

/** The parts that the command line names, or all. */
function chosenParts(parts) {
  const names = process.argv.slice(2);
  const unknown = names.find((name) => !(name in parts));
  if (unknown) throw new Error(`There is no part "${unknown}". Choose from: ${Object.keys(parts).join(', ')}.`);
  return Object.entries(parts).flatMap(([name, part]) => (names.length === 0 || names.includes(name) ? part : []));
}

/** Park and Miller's generator. */
function seededRandom(seed) {
  let state = (seed * 7919) % 2147483647 || 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

module.exports = { chosenParts, median, printRow, printTable, seededRandom };
