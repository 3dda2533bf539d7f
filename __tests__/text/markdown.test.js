const { execFileSync } = require('node:child_process');
const fc = require('fast-check');
const markdownIt = require('markdown-it');
const { inline, table } = require('../../src/text/markdown');
const { inert, quote, shellWord } = require('../../src/text/quote');
const { always, awkwardText } = require('../support');

const parser = markdownIt({ html: true, linkify: true });
const cells = (markdown) =>
  parser
    .parse(markdown, {})
    .filter(({ type }) => type === 'inline')
    .map(({ children }) => children);

test('quoted text comes out of a table as one code span, unchanged', () => {
  always(awkwardText, (text) => {
    const [, , cell, next] = cells(table(['a', 'b'], [[quote(text), 'end']]));
    expect(cell.map(({ type, content }) => [type, content.trim()])).toEqual([['code_inline', inert(text).trim()]]);
    expect(next[0].content).toBe('end');
  });
});

test('even unquoted text makes no markup but code spans', () => {
  always(awkwardText, (text) => {
    const types = cells(`- x ${inline(text)}`)
      .flat()
      .map(({ type }) => type);
    expect(types.filter((type) => type !== 'text' && type !== 'code_inline')).toEqual([]);
  });
});

test('inert text is one line without runner commands or terminal codes', () => {
  always(awkwardText, (text) => {
    expect(inert(text)).not.toMatch(/\p{Cc}|##\[/u);
  });
});

test('a shell word is one word', () => {
  const texts = fc.sample(fc.oneof(awkwardText, fc.string()), { seed: 1, numRuns: 200 });
  const echoed = execFileSync('sh', ['-c', `printf '%s\\0' ${texts.map(shellWord).join(' ')}`], { encoding: 'utf8' });
  expect(echoed.split('\0').slice(0, -1)).toEqual(texts);
});
