import { existsSync, realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { isAbsolute, posix, relative, resolve, sep } from 'node:path';
import { groupBy } from '../../lists';
import type { Checkout } from '../coverage/coverage';
import { trackedFiles } from './checkout';

const forward = (path: string) => path.replaceAll('\\', '/');

/** Words paths as they are on any machine. */
export class Places implements Checkout {
  private byName?: Map<string, string[]>;
  private readonly placed = new Map<string, string>();
  private readonly folders: (readonly [RegExp, string])[];

  constructor(
    readonly root: string,
    readonly cwd: string,
    /** The tracked files. By default git is asked for them. */
    private files?: string[],
  ) {
    const known = [
      [root, ''],
      [tmpdir(), '$TMPDIR/'],
      [homedir(), '~/'],
    ];
    this.folders = known.flatMap(([folder, word]) => {
      const steps = forward(folder)
        .replace(/[^\w/]/g, '\\$&')
        .split('/');
      const pattern = String.raw`(?:file://|(?<![\w.~]))${steps.join(String.raw`[\\/]`)}[\\/]`;
      return steps.at(-1) ? [[new RegExp(pattern, 'g'), word] as const] : [];
    });
  }

  readonly tracked = (): string[] => (this.files ??= trackedFiles(this.root));

  /** A message, without this machine's folders. */
  inText(text: string): string {
    return this.folders.reduce((soFar, [folder, word]) => soFar.replace(folder, () => word), text);
  }

  /** Some runners name a test by its file's path. Further on in a name, what looks like a path is part of a title. */
  inName(name: string): string {
    return name.startsWith(this.root + sep) ? name.slice(this.root.length + 1) : name;
  }

  /** Relative to the repository, or only its name if it lies outside. */
  ofFile(path: string): string {
    return this.within(path) ?? posix.basename(forward(path));
  }

  /** A file as a report names it: from where the runner started, from its test folder, or from a container's root. */
  ofSource(written: string): string {
    const known = this.placed.get(written) ?? this.findSource(forward(written).replace(/^file:\/\//, ''));
    this.placed.set(written, known);
    return known;
  }

  private findSource(path: string): string {
    const [there] = [this.cwd, this.root].map((folder) => resolve(folder, path)).filter(existsSync);
    const direct = there ? this.within(realpathSync(there)) : undefined;
    if (direct !== undefined) return direct;
    this.byName ??= groupBy(this.tracked(), (file) => posix.basename(file));
    const fits = (this.byName.get(posix.basename(path)) ?? []).filter(
      (file) => file.endsWith(`/${path}`) || path.endsWith(`/${file}`),
    );
    if (fits.length === 1) return fits[0];
    return this.within(path) ?? this.inText(path);
  }

  private within(path: string): string | undefined {
    const inner = forward(relative(this.root, resolve(this.root, path)));
    return inner.startsWith('../') || isAbsolute(inner) ? undefined : inner;
  }
}
