import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Assessment } from '../../../rules/runtime/assessment';
import { Markup, markup } from './markup';
import type { Section } from './parts';

const STYLES = ['base.css', 'sections.css', 'history.css', 'print.css'];

export function page({ release, verdict, assumptions }: Assessment, header: Markup, sections: Section[]): string {
  const style = new Markup(STYLES.map(asset).join(''));
  const script = new Markup(asset('report.js'));
  const policy = [
    "default-src 'none'",
    `style-src '${hashOf(style)}'`,
    `script-src '${hashOf(script)}'`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return markup`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${assumptions && 'What if: '}${release.id}: ${verdict}</title>
      <style>${style}</style>
    </head>
    <body>
      ${header}
      <nav aria-label="Sections">${sections.map(({ id, title }) => markup`<a href="#${id}">${title}</a>`)}</nav>
      <main>${sections.map(sectionOf)}</main>
      <footer>Derived by bgstm from the project's sources, which remain the systems of record.</footer>
      <script>${script}</script>
    </body>
    </html>`.source;
}

function sectionOf({ id, title, body }: Section): Markup {
  return markup`<section id="${id}" aria-labelledby="${id}-title"><h2 id="${id}-title">${title}</h2>${body}</section>`;
}

/** A browser hashes the text with its line ends made LF, whatever a checkout made of them. */
function asset(name: string): string {
  return readFileSync(join(__dirname, 'assets', name), 'utf8').replaceAll('\r\n', '\n');
}

function hashOf({ source }: Markup): string {
  return `sha256-${createHash('sha256').update(source).digest('base64')}`;
}
